#pragma once

#include "engine/graph/lowering.h"

namespace arenascope::onnx {

using Outputs = Result<std::vector<ValueId>>;

/// One ONNX node on its way into our operator set. A rule edits it, or replaces it.
struct Call {
    std::string op;
    Index opset = 0; ///< The version of the node's domain.
    Attributes attributes;
    std::vector<ValueId> inputs;
    std::vector<std::string> outputs;
    Lowering& lowering;

    GraphBuilder& builder() const { return lowering.builder(); }
    ValueId input(std::size_t index) const {
        return index < inputs.size() ? inputs[index] : kAbsent;
    }
    void setInput(std::size_t index, ValueId value);
    /// Fails unless the first `least` inputs are there, and no more than `most` are.
    Status requireInputs(std::size_t least, std::size_t most) const;

    /// Removes an attribute and gives its value, or null if the node does not have it.
    template <class T>
    Result<std::optional<T>> take(const std::string& name) {
        const auto entry = attributes.extract(name);
        if (entry.empty())
            return std::optional<T>();
        if (const T* value = std::get_if<T>(&entry.mapped()))
            return std::optional(*value);
        return invalid("attribute {} has the wrong type: {}", name, attributeText(entry.mapped()));
    }
    /// Turns a list of integers into a constant input, as later opsets have it.
    Status moveToInput(const std::string& name, std::size_t index);

    /// A constant with the element type of `like`.
    Result<ValueId> scalarLike(double value, ValueId like) const;

    /// Adds the operator that `op` names, with these attributes, inputs and outputs.
    Outputs emit();
    /// For a rule that has built the result itself. Fails if it left an attribute unread.
    Outputs finish(std::vector<ValueId> results) const;
};

/// The rules of the operators that are not simply one of ours, by "Op" or "domain.Op".
using Rules = std::map<std::string, Outputs (*)(Call&), std::less<>>;

/// Older forms of our operators.
void addVersionRules(Rules& rules);
/// Operators that are written in terms of others.
void addCompositeRules(Rules& rules);
/// ONNX's own operators for transformers.
void addAttentionRules(Rules& rules);
/// ONNX Runtime's fusions of a transformer's layers.
void addBertRules(Rules& rules);
/// ONNX Runtime's fusions of products and activations.
void addFusionRules(Rules& rules);
/// Operators on quantised tensors.
void addQuantizationRules(Rules& rules);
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
void addSamplingRules(Rules& rules);
void addSignalRules(Rules& rules);

} // namespace arenascope::onnx
