#pragma once

#include "engine/formats/mxnet/attribute_reader.h"
#include "engine/graph/expression.h"
#include "engine/graph/lowering.h"

namespace arenascope::mxnet {

using ops::Binary;
using ops::Reduce;
using ops::Unary;

/// One MXNet node on its way into our operator set. Its attributes and its expressions share one
/// first error.
class Call : public AttributeReader, public ExpressionBuilder {
public:
    Call(const WrittenNode& node, std::vector<ValueId> inputs, Lowering& lowering)
        : AttributeReader(node.attributes), ExpressionBuilder(lowering.builder()), node_(node),
          inputs_(std::move(inputs)), lowering_(lowering) {}

    const WrittenNode& node() const { return node_; }
    Lowering& lowering() const { return lowering_; }
    /// NumPy's operators have scalars and booleans, which the classic ones lack.
    bool isNumpy() const { return node_.op.starts_with("_np"); }

    std::size_t inputCount() const { return inputs_.size(); }
    /// Whether an input is a weight that the model lacks, and whose shape is still unknown.
    bool isMissingWeight(std::size_t index) const {
        return index < inputs_.size() && inputs_[index] == kAbsent;
    }
    Expression input(std::size_t index = 0);
    /// An input that must have `least` to `most` axes.
    Expression input(std::size_t index, int least, int most);
    /// Every input: at least one.
    std::vector<Expression> inputs();
    /// An input that is learned, and must have this shape. If the model lacks it, it is taken to
    /// have this shape, and this type or else the first input's.
    Expression weight(std::size_t index, const SymbolicShape& shape,
                      std::optional<DataType> type = {});

private:
    const WrittenNode& node_;
    std::vector<ValueId> inputs_;
    Lowering& lowering_;
};

/// What a rule gives: one value, or several.
struct Outputs {
    Outputs(Expression value) : values{value} {}
    Outputs(std::vector<Expression> several) : values(std::move(several)) {}

    std::vector<Expression> values;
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
