#pragma once

#include "engine/graph/graph.h"

#include <cmath>

// Questions that passes ask about a node's operands.

namespace arenascope {

/// The value of a float32 constant with one element.
inline std::optional<float> scalarConstant(const Graph& graph, ValueId value) {
    const Constant* constant = graph.constant(value);
    if (constant == nullptr || constant->type() != DataType::Float32 || constant->elements() != 1)
        return std::nullopt;
    const Result<Tensor> tensor = constant->read();
    return tensor ? std::optional(*tensor->as<float>()) : std::nullopt;
}

/// Whether a factor can move across a product or join another with no risk to the exponent's range.
inline bool isModerateFactor(float factor) {
    return std::abs(factor) >= 0x1p-24F && std::abs(factor) <= 0x1p24F;
}

/// Whether a term can join another. Its rounding is then 1e-4 at most.
inline bool isModerateShift(float shift) {
    return std::abs(shift) <= 0x1p11F;
}

/// The elements of a constant that holds integers.
inline std::optional<std::vector<Index>> integerConstant(const Graph& graph, ValueId value) {
    const Constant* constant = graph.constant(value);
    if (constant == nullptr)
        return std::nullopt;
    const Result<Tensor> tensor = constant->read();
    if (!tensor)
        return std::nullopt;
    std::vector<Index> numbers(tensor->elements());
    convertElements(*tensor, {numbers.data(), DataType::Int64, tensor->shape});
    return numbers;
}

/// Whether `value` is a float32 constant that, broadcast to `type`, varies only along `axis`.
inline bool isPerChannel(const Graph& graph, ValueId value, const TensorType& type, int axis) {
    const Constant* constant = graph.constant(value);
    if (constant == nullptr || constant->type() != DataType::Float32 || axis < 0 ||
        axis >= type.rank() || !type.shape[axis].isConstant() || constant->elements() == 0)
        return false;
    const int own = axis - (type.rank() - constant->shape().rank());
    return constant->elements() == 1 ||
           (own >= 0 && constant->shape()[own] == constant->elements() &&
            type.shape[axis] == constant->elements());
}

inline std::optional<Constant> optionalConstant(const Graph& graph, ValueId value) {
    return value == kAbsent ? std::nullopt : graph.values[value].constant;
}

inline ValueId addOptionalConstant(Graph& graph, const std::string& name,
                                   const std::optional<Constant>& constant) {
    return constant ? graph.addConstant(name, *constant) : kAbsent;
}

} // namespace arenascope
