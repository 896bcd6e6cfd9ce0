#pragma once

#include "engine/graph/expression.h"
#include "engine/graph/lowering.h"

namespace arenascope::onnx {

using ops::Binary;
using ops::Reduce;
using ops::Unary;

using Outputs = Result<std::vector<ValueId>>;

/// One ONNX node on its way into our operator set. A rule edits it and calls `emit`, or builds the
/// results itself and calls `finish`.
struct Call : ExpressionBuilder {
    Call(const WrittenNode& node, Index version, std::span<const ValueId> ids, Lowering& owner)
        : ExpressionBuilder(owner.builder()), op(node.op), opset(version),
          attributes(node.attributes), inputs(values(ids)), outputs(node.outputs), lowering(owner) {
    }

    std::string op;
    Index opset; ///< The version of the node's domain.
    Attributes attributes;
    std::vector<Expression> inputs;
    std::vector<std::string> outputs;
    Lowering& lowering;

    Expression input(std::size_t index) {
        return index < inputs.size() ? inputs[index] : value(kAbsent);
    }
    bool hasInput(std::size_t index) const {
        return index < inputs.size() && inputs[index].isPresent();
    }
    void setInput(std::size_t index, const Expression& operand);
    /// Fails unless the first `least` inputs are there, and no more than `most` are.
    Status requireInputs(std::size_t least, std::size_t most) const;

    /// Removes an attribute and gives its value, or null if the node does not have it.
    template <class T>
    std::optional<T> take(const std::string& name) {
        const auto entry = attributes.extract(name);
        if (entry.empty())
            return std::nullopt;
        if (const T* found = std::get_if<T>(&entry.mapped()))
            return *found;
        fail(invalid("attribute {} has the wrong type: {}", name, attributeText(entry.mapped())));
        return std::nullopt;
    }
    template <class T>
    T take(const std::string& name, T byDefault) {
        return take<T>(name).value_or(std::move(byDefault));
    }
    bool takeFlag(const std::string& name, bool byDefault = false) {
        return take<Index>(name, byDefault) != 0;
    }
    /// Removes an attribute, and fails as unsupported if it has another value than the usual one.
    void refuseUnless(const std::string& name, const Attribute& usual);
    DataType takeType(const std::string& name, DataType byDefault);
    /// Gives one of our operators all the attributes that are left.
    Operator withAttributes(const Operator& plain);
    /// Turns a list of integers into a constant input, as later opsets have it.
    void moveToInput(const std::string& name, std::size_t index);

    /// Adds the operator that `op` names, with these attributes, inputs and outputs.
    Outputs emit();
    Outputs emit(const Operator& plain);
    /// Fails after an error, or if an attribute was left unread.
    Outputs finish(const std::vector<Expression>& results) const;
};

/// The rules of the operators that are not simply one of ours, by "Op" or "domain.Op".
using Rules = std::map<std::string, Outputs (*)(Call&), std::less<>>;

/// Older forms of our operators.
void addVersionRules(Rules& rules);
/// Operators that are written in terms of others.
void addCompositeRules(Rules& rules);
/// Attention and rotary embedding.
void addAttentionRules(Rules& rules);
/// ONNX Runtime's fusions of a transformer's layers.
void addBertRules(Rules& rules);
/// ONNX Runtime's fusions of products and activations.
void addFusionRules(Rules& rules);
/// Operators on quantised tensors.
void addQuantizationRules(Rules& rules);
/// Operators on weights that are packed in blocks of a few bits each.
void addLowBitRules(Rules& rules);
/// If, Loop and Scan.
void addControlFlowRules(Rules& rules);
/// Normalisations that are a few of our operators.
void addNormalizationRules(Rules& rules);
/// Operators that make, test or rearrange tensors.
void addTensorRules(Rules& rules);
/// Operators that work out positions, and then gather, scatter, mask or pad.
void addIndexRules(Rules& rules);
void addEinsumRule(Rules& rules);
void addLossRules(Rules& rules);
void addRandomRules(Rules& rules);
void addSamplingRules(Rules& rules);
void addSignalRules(Rules& rules);

} // namespace arenascope::onnx
