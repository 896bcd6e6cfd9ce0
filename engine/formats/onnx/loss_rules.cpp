#include "engine/formats/onnx/formula.h"
#include "engine/graph/ops/indexing.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/normalization.h"

namespace arenascope::onnx {
namespace {

/// NegativeLogLikelihoodLoss, and SoftmaxCrossEntropyLoss, which takes a log-softmax first.
Outputs lowerLoss(Call& call) {
    TRY(call.requireInputs(2, 3));
    const std::string reduction = TRY(call.take<std::string>("reduction")).value_or("mean");
    if (reduction != "none" && reduction != "sum" && reduction != "mean")
        return invalid("{} cannot have the reduction {}", call.op, reduction);
    const DataType type = call.builder().type(call.input(0)).dtype;
    Formula f(call);
    ValueId logs = call.input(0);
    if (call.op == "SoftmaxCrossEntropyLoss")
        logs = f.apply(ops::Softmax{ops::Softmax::Kind::LogSoftmax, 1}, {logs});

    ValueId labels = f.cast(call.input(1), DataType::Int64);
    ValueId ignored = kAbsent;
    if (const auto label = TRY(call.take<Index>("ignore_index"))) {
        ignored = f.equal(labels, call.builder().literal(Tensor::scalar(*label)));
        labels = f.where(ignored, f.scalar(0), labels);
    }
    const auto unlessIgnored = [&](ValueId value) {
        return ignored == kAbsent ? value : f.where(ignored, f.scalar(0, type), value);
    };
    const ValueId weights =
        unlessIgnored(call.input(2) == kAbsent ? f.expandLike(f.scalar(1, type), labels)
                                               : f.apply(ops::Gather{}, {call.input(2), labels}));
    const ValueId chosen =
        f.select(f.apply(ops::GatherElements{1}, {logs, f.unsqueeze(labels, {1})}), 1, 0);

    ValueId loss = f.multiply(f.apply(ops::Unary::Kind::Neg, unlessIgnored(chosen)), weights);
    if (reduction != "none")
        loss = f.reduceAway(ops::Reduce::Kind::Sum, loss);
    if (reduction == "mean")
        loss = f.divide(loss, f.reduceAway(ops::Reduce::Kind::Sum, weights));
    const bool givesLogs = logs != call.input(0) && call.outputs.size() > 1;
    return givesLogs ? f.finish({loss, logs}) : f.finish({loss});
}

} // namespace

void addLossRules(Rules& rules) {
    rules["NegativeLogLikelihoodLoss"] = lowerLoss;
    rules["SoftmaxCrossEntropyLoss"] = lowerLoss;
}

} // namespace arenascope::onnx
