#include "engine/graph/ops/control_flow.h"

#include "engine/formats/tflite/rules/rules.h"
#include "engine/graph/branch_builder.h"
#include "engine/graph/loop_builder.h"

namespace arenascope::tflite {
namespace {

using Values = Result<std::vector<ValueId>>;

const WrittenGraph& subgraphOf(const Call& call, const char* name) {
    return *call.option<std::shared_ptr<const WrittenGraph>>(name);
}

std::vector<ValueId> inputsFrom(Call& call, std::size_t first) {
    std::vector<ValueId> ids;
    while (first + ids.size() < call.inputCount())
        ids.push_back(call.stored(first + ids.size()).id());
    return ids;
}

Results resultsOf(Call& call, const Values& values) {
    const std::vector<Expression> all = call.values(call.valueOr(values, {}));
    return {all.begin(), all.end()};
}

Results lowerIf(Call& call) {
    const Expression condition = call.stored(0);
    const std::vector<ValueId> operands = inputsFrom(call, 1);
    if (call.failed())
        return {};
    const auto addBranch = [&](GraphBuilder& builder, bool isTaken) {
        std::vector<ValueId> inputs = operands;
        if (&builder != &call.graphBuilder())
            std::ranges::transform(inputs, inputs.begin(),
                                   [&](ValueId id) { return builder.capture(id); });
        return call.lowering().runInner(subgraphOf(call, isTaken ? "then_branch" : "else_branch"),
                                        builder, inputs);
    };
    return resultsOf(
        call, addIf(call.graphBuilder(), condition.id(), call.node().outputs.size(), addBranch));
}

/// Converters pass weights and sizes through every turn. Those are captured and not carried, so
/// that the body still knows them.
class WhileLoop {
public:
    explicit WhileLoop(Call& call)
        : call_(call), body_(subgraphOf(call, "body")), operands_(inputsFrom(call, 0)) {
        if (body_.inputs.size() != operands_.size() || body_.outputs.size() != operands_.size())
            call.fail(invalid("its body must take and give {} values", operands_.size()));
        for (std::size_t i = 0; i < operands_.size() && !call.failed(); ++i)
            if (body_.inputs[i].name != body_.outputs[i].name)
                changing_.push_back(i);
    }

    Values add() const {
        TRY(call_.status());
        GraphBuilder& builder = call_.graphBuilder();
        const ValueId starts = TRY(conditionIn(builder, operands_));
        const auto addTurn = std::bind_front(&WhileLoop::turn, this);
        return withChanged(operands_,
                           TRY(addLoop(builder, kAbsent, starts, changedOf(operands_), addTurn)));
    }

private:
    Values turn(GraphBuilder& nested, const std::vector<ValueId>& given) const {
        std::vector<ValueId> inputs = operands_;
        for (std::size_t i = 0; i < inputs.size(); ++i)
            if (!std::ranges::binary_search(changing_, i))
                inputs[i] = nested.capture(inputs[i]);
        const auto carried = std::span(given).subspan(ops::Loop::FirstCarried);
        const auto next =
            TRY(call_.lowering().runInner(body_, nested, withChanged(inputs, carried)));
        std::vector<ValueId> outputs = changedOf(next);
        outputs.insert(outputs.begin(), TRY(conditionIn(nested, next)));
        return outputs;
    }

    Result<ValueId> conditionIn(GraphBuilder& builder, std::span<const ValueId> values) const {
        const auto outputs =
            TRY(call_.lowering().runInner(subgraphOf(call_, "cond"), builder, values));
        if (outputs.size() != 1)
            return invalid("the condition has {} elements, but must have {}", outputs.size(), 1);
        ExpressionBuilder expressions(builder);
        const Expression flag = expressions.value(outputs.front()).reshape({});
        TRY(expressions.status());
        return flag.id();
    }

    std::vector<ValueId> changedOf(std::span<const ValueId> all) const {
        std::vector<ValueId> some(changing_.size());
        std::ranges::transform(changing_, some.begin(), [&](std::size_t i) { return all[i]; });
        return some;
    }

    std::vector<ValueId> withChanged(std::vector<ValueId> all,
                                     std::span<const ValueId> some) const {
        for (std::size_t i = 0; i < changing_.size(); ++i)
            all[changing_[i]] = some[i];
        return all;
    }

    Call& call_;
    const WrittenGraph& body_;
    std::vector<ValueId> operands_;
    std::vector<std::size_t> changing_;
};

} // namespace

void addControlFlowRules(Rules& rules) {
    rules["IF"] = lowerIf;
    rules["WHILE"] = [](Call& call) { return resultsOf(call, WhileLoop(call).add()); };
}

} // namespace arenascope::tflite
