#pragma once

#include "engine/formats/tflite/dialect.h"
#include "engine/graph/expression.h"
#include "engine/graph/lowering.h"

namespace arenascope::tflite {

/// One TFLite node on its way into our operator set.
///
/// TFLite's images are N×H×W×C, and our operators take planes, N×C×H×W. A rule that works on planes
/// gives its result through a transposition, and the next such rule looks through that. So a
/// network is transposed only at its ends, where a back end that stores channels last has nothing
/// to move.
class Call : public ExpressionBuilder {
public:
    Call(const WrittenNode& node, std::vector<ValueId> inputs, Lowering& lowering,
         const TensorTable& tensors)
        : ExpressionBuilder(lowering.builder()), node_(node), inputs_(std::move(inputs)),
          lowering_(lowering), tensors_(tensors) {}

    const WrittenNode& node() const { return node_; }
    Lowering& lowering() const { return lowering_; }

    // Options. One that the file leaves out has the default that is given here.

    template <class T>
    T option(std::string_view name, const T& otherwise = {}) const {
        const auto found = node_.attributes.find(name);
        const T* given = found != node_.attributes.end() ? std::get_if<T>(&found->second) : nullptr;
        return given != nullptr ? *given : otherwise;
    }
    Index integer(std::string_view name, Index otherwise = 0) const {
        return option(name, otherwise);
    }
    bool flag(std::string_view name) const { return integer(name) != 0; }
    /// A custom operator may store a whole one as an integer.
    float number(std::string_view name) const {
        return option(name, static_cast<float>(integer(name)));
    }

    // Layout. Until one of the first two is called, it is the file's.

    /// For an operator that only takes planes. Its first input must be an image.
    void usePlanes(std::size_t input = 0);
    /// Uses planes if that is how an input was made.
    void followLayout();
    bool isPlanar() const { return isPlanar_; }
    /// Where an axis that the file names is, for this input.
    Index axis(Index named, std::size_t input = 0);

    // Inputs.

    std::size_t inputCount() const { return inputs_.size(); }
    bool has(std::size_t input) const {
        return input < inputs_.size() && !node_.inputs[input].empty();
    }
    /// Just as the file has it, for indices and sizes.
    Expression stored(std::size_t input);
    /// In this call's layout.
    Expression codes(std::size_t input = 0) { return arranged(stored(input)); }
    /// In this call's layout, and dequantised.
    Expression real(std::size_t input = 0);
    /// The same of `x`, which holds the codes of that input in another shape.
    Expression decoded(const Expression& x, std::size_t input);
    /// Dequantised, after a transposition.
    Expression weights(std::size_t input, const std::vector<Index>& order);
    /// Dequantised. Absent if it is left out.
    Expression bias(std::size_t input, std::size_t data, std::size_t weights);
    bool isConstant(std::size_t input);
    /// An input that a run computes is an error.
    std::vector<Index> integers(std::size_t input);
    /// The same, but it may be computed from shapes.
    std::vector<Dim> sizes(std::size_t input);
    /// Of an input with one element.
    Index onlyInteger(std::size_t input);

    // Outputs.

    /// Quantised as that output is, and in the file's layout.
    Expression result(const Expression& y, std::size_t output = 0);
    /// For elements that were only moved: just in the file's layout.
    Expression moved(const Expression& y) const {
        return isPlanar_ ? y.transpose({0, 2, 3, 1}) : y;
    }
    /// With the activation that the node's options name.
    Expression activated(const Expression& x);
    DataType outputType(std::size_t output = 0) const {
        return factsOf(node_.outputs, output).type;
    }

private:
    const TensorFacts& factsOf(std::span<const std::string> names, std::size_t index) const;
    /// kAbsent unless the value is a transposition of planes.
    ValueId planesBehind(ValueId value) const;
    Expression arranged(Expression x);
    Expression dequantized(const Expression& x, const Quantization& quantization);

    const WrittenNode& node_;
    std::vector<ValueId> inputs_;
    Lowering& lowering_;
    const TensorTable& tensors_;
    bool isPlanar_ = false;
};

} // namespace arenascope::tflite
