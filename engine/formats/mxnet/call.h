#pragma once

#include "engine/formats/mxnet/attribute_reader.h"
#include "engine/formats/mxnet/expression.h"
#include "engine/graph/lowering.h"

namespace arenascope::mxnet {

/// One MXNet node on its way into our operator set. As with its attributes, the first fault is
/// kept and nothing is added after it, so that a rule reads as a formula.
class Call : public AttributeReader {
public:
    Call(const WrittenNode& node, std::vector<ValueId> inputs, Lowering& lowering)
        : AttributeReader(node.attributes), node_(node), inputs_(std::move(inputs)),
          lowering_(lowering) {}

    const WrittenNode& node() const { return node_; }
    Lowering& lowering() const { return lowering_; }
    /// NumPy's operators have scalars and booleans, which the classic ones lack.
    bool isNumpy() const { return node_.op.starts_with("_np"); }

    std::size_t inputCount() const { return inputs_.size(); }
    /// Whether an input is a weight that the model lacks, and whose shape is still unknown.
    bool lacks(std::size_t index) const {
        return index < inputs_.size() && inputs_[index] == kAbsent;
    }
    Expr input(std::size_t index = 0);
    /// An input that must have `least` to `most` axes.
    Expr input(std::size_t index, int least, int most);
    /// Every input: at least one.
    std::vector<Expr> inputs();
    /// An input that is learned, and must have this shape. If the model lacks it, it is taken to
    /// have this shape, and this type or else the first input's.
    Expr weight(std::size_t index, const SymbolicShape& shape, std::optional<DataType> type = {});

    /// Adds the operator that ONNX names so. An `Expr()` is an input that is left out.
    Expr add(std::string_view op, const std::vector<Expr>& operands, Attributes attributes = {});
    std::vector<Expr> addWithOutputs(std::size_t outputs, std::string_view op,
                                     const std::vector<Expr>& operands, Attributes attributes);

    Expr constant(const Tensor& tensor, DataType type);
    Expr scalar(double value, DataType type) { return constant(Tensor::scalar(value), type); }
    /// A vector of int64.
    Expr list(const std::vector<Index>& numbers);
    Expr sizes(const std::vector<Size>& sizes);
    Expr concat(const std::vector<Expr>& parts, Index axis);

    /// The value of a result, or `otherwise` once its error has been kept.
    template <class T>
    T keep(Result<T> result, T otherwise) {
        if (!result)
            fail(Failure(result.error()));
        return result ? std::move(*result) : std::move(otherwise);
    }

private:
    std::optional<Operator> configured(std::string_view op, Attributes attributes);

    const WrittenNode& node_;
    std::vector<ValueId> inputs_;
    Lowering& lowering_;
};

/// What a rule gives: one value, or several.
struct Outputs {
    Outputs(Expr value) : values{value} {}
    Outputs(std::vector<Expr> several) : values(std::move(several)) {}

    std::vector<Expr> values;
};

using Rule = std::function<Outputs(Call&)>;

/// By each name that MXNet has had for an operator.
class Rules {
public:
    void add(std::initializer_list<std::string_view> names, const Rule& rule) {
        for (const std::string_view name : names)
            rules_.emplace(name, rule);
    }
    /// Null for an unknown operator.
    const Rule* find(std::string_view name) const {
        const auto found = rules_.find(name);
        return found == rules_.end() ? nullptr : &found->second;
    }

private:
    std::map<std::string, Rule, std::less<>> rules_;
};

} // namespace arenascope::mxnet
