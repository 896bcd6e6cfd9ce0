#include "engine/formats/onnx/call.h"
#include "engine/graph/ops/indexing.h"
#include "engine/graph/ops/normalization.h"

namespace arenascope::onnx {
namespace {

/// NegativeLogLikelihoodLoss, and SoftmaxCrossEntropyLoss, which takes a log-softmax first.
Outputs lowerLoss(Call& call) {
    TRY(call.requireInputs(2, 3));
    const auto reduction = call.take<std::string>("reduction", "mean");
    if (reduction != "none" && reduction != "sum" && reduction != "mean")
        return invalid("{} cannot have the reduction {}", call.op, reduction);
    const bool takesLogits = call.op == "SoftmaxCrossEntropyLoss";
    const Expression logProbabilities =
        takesLogits ? call.input(0).apply(ops::Softmax{ops::Softmax::Kind::LogSoftmax, 1})
                    : call.input(0);

    const Expression targets = call.input(1).cast(DataType::Int64);
    const std::optional<Index> ignoredLabel = call.take<Index>("ignore_index");
    const Expression ignored = ignoredLabel ? targets.equals(*ignoredLabel) : Expression();
    const auto zeroIfIgnored = [&](const Expression& x) {
        return ignored.isPresent() ? where(ignored, x.constant(0), x) : x;
    };
    const Expression labels = zeroIfIgnored(targets);
    const Expression weights =
        zeroIfIgnored(call.hasInput(2) ? call.input(2).gather(0, labels)
                                       : logProbabilities.constant(1).expandLike(labels));
    const Expression chosen =
        logProbabilities.apply(ops::GatherElements{1}, {labels.unsqueeze({1})}).select(1, 0);

    Expression loss = -zeroIfIgnored(chosen) * weights;
    if (reduction != "none")
        loss = loss.reduceAll(Reduce::Kind::Sum);
    if (reduction == "mean")
        loss = loss / weights.reduceAll(Reduce::Kind::Sum);
    return call.finish({loss, takesLogits ? logProbabilities : Expression()});
}

} // namespace

void addLossRules(Rules& rules) {
    rules["NegativeLogLikelihoodLoss"] = lowerLoss;
    rules["SoftmaxCrossEntropyLoss"] = lowerLoss;
}

} // namespace arenascope::onnx
