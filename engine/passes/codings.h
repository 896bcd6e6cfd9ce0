#pragma once

#include "engine/graph/ops/quantized.h"
#include "engine/passes/editor.h"

namespace arenascope {

/// Of the codes that a QuantizeLinear writes or a DequantizeLinear reads. Null unless they are 8
/// bits, beside float32, with one constant zero point and one positive scale of an ordinary size.
std::optional<ops::Coding> quantizationOf(const Graph& graph, const Node& node);
std::optional<ops::Coding> dequantizationOf(const Graph& graph, const Node& node);

struct CodedValue {
    ValueId codes;
    ops::Coding coding;
};

/// The codes that `value` is dequantised from, unless they are constant.
std::optional<CodedValue> codesBehind(GraphEditor& editor, ValueId value);

/// Whether no integer can make it overflow, which could turn a number into NaN.
bool staysFinite(const ops::Epilogue& epilogue);

/// Whether a pooling's window may hold only padding, which gives a number that no code stands for.
bool canMissTheInput(const ops::Window& window);

/// Why a node is dropped once its readers have gone round it.
Message bypassedForCodes();

/// A constant of one code.
ValueId addCode(Graph& graph, const std::string& name, DataType type, int code);

} // namespace arenascope
