#pragma once

#include "engine/graph/operator.h"
#include "engine/graph/requirement.h"
#include "engine/graph/symbolic_number.h"

namespace arenascope {

/// An index into `Graph::values`.
using ValueId = int;
/// Stands for an optional input or output that was left out.
inline constexpr ValueId kAbsent = -1;

/// The operands of the DequantizeLinear that made a constant, which has no blocks.
struct QuantizedWeights {
    Constant codes;
    Constant scales;
    std::optional<Constant> zeroPoints;
    int axis = 0; ///< Along which the scales run, if there are several.
};

struct Value {
    std::string name;
    TensorType type;
    std::optional<Constant> constant;
    /// The elements of a small tensor that is computed from shapes, where they are not constant.
    std::optional<SymbolicNumbers> contents;
    std::shared_ptr<const QuantizedWeights> quantized; ///< Set for 8-bit weights.
};

/// An output's extent that depends on data: the kernel finds it out, and later shapes use it.
struct FoundExtent {
    int symbol = 0;
    Dim most;
    int output = 0;
    int axis = 0;
};

struct Node {
    std::string name;
    Operator op;
    std::vector<ValueId> inputs;
    std::vector<ValueId> outputs;
    std::vector<SourceId> sources; ///< The nodes as written whose work this does.
    std::vector<Requirement> requirements;
    std::vector<FoundExtent> foundExtents;

    ValueId input(std::size_t index) const {
        return index < inputs.size() ? inputs[index] : kAbsent;
    }
    ValueId output(std::size_t index = 0) const {
        return index < outputs.size() ? outputs[index] : kAbsent;
    }
};

/// What became of a node as written that has no step to itself.
struct Decision {
    SourceId node = 0;
    Message reason;
};

/// An input whose elements decide a shape, so that the graph holds only for these.
struct PinnedInput {
    int input = 0;
    Tensor elements;
};

/// A model in our one operator set, with a type for every value.
struct Graph {
    std::vector<Value> values;
    std::vector<Node> nodes; ///< Each comes after those that make its inputs.
    std::vector<ValueId> inputs;
    std::vector<ValueId> outputs;
    std::vector<PinnedInput> pinnedInputs;
    std::vector<Decision> decisions;

    const TensorType& type(ValueId value) const { return values[value].type; }
    /// An absent value has DataType::Undefined.
    Types types(std::span<const ValueId> ids) const;
    /// Null if the value is absent or is computed at a run.
    const Constant* constant(ValueId value) const;
    Dim macs(const Node& node) const;

    ValueId addValue(std::string name, TensorType type);
    ValueId addConstant(std::string name, Constant constant);

    void record(const Node& node, const Message& reason);
};

/// Hands out the ids of one compilation's symbols.
class SymbolTable {
public:
    /// A range that has no end below INT32_MAX always stands for any size.
    Dim add(std::string name, Interval range, bool isAnySize = false);
    /// `Dim::tightened`, with each search made only once, and no more than a few hundred in all.
    Dim tightened(const Dim& extent);
    /// For when a symbol is about to be used with another range.
    void forgetBounds() { tightened_.clear(); }
    const std::vector<Symbol>& symbols() const { return symbols_; }

private:
    std::vector<Symbol> symbols_;
    std::map<Dim, Dim> tightened_;
};

} // namespace arenascope
