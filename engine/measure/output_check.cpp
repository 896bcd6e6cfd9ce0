#include "engine/measure/output_check.h"

#include "engine/graph/node_order.h"
#include "engine/measure/tolerance.h"

#include <cmath>
#include <numeric>

namespace arenascope {
namespace {

constexpr std::string_view kPlainBackend = "cpu-plain";

/// Near ties may come out either way round.
bool ranksDetections(const WrittenNode& node) {
    return node.op == "NonMaxSuppression" || node.op == "TopK" || node.op == "topk" ||
           node.op.ends_with("box_nms") || node.op.ends_with("MultiBoxDetection");
}

/// The tensors that come from such a node.
std::unordered_set<std::string> rankedTensors(const WrittenGraph& graph) {
    std::unordered_set<std::string> ranked;
    for (const SourceId id : orderNodes(graph).sorted) {
        const WrittenNode& node = graph.nodes[id];
        if (ranksDetections(node) ||
            std::ranges::any_of(node.inputs, [&](auto& name) { return ranked.contains(name); }))
            ranked.insert(node.outputs.begin(), node.outputs.end());
        ranked.erase(""); // What an absent operand is named.
    }
    return ranked;
}

double errorOfNearestRows(const TensorView& actual, const TensorView& expected, Index width) {
    constexpr Index kMostWork = Index{1} << 27;
    const Index rows = expected.elements() / width;
    if (rows > kMostWork / expected.elements())
        return HUGE_VAL;
    const auto distance = [&](Index ours, Index theirs) {
        double sum = 0;
        for (Index i = 0; i < width; ++i)
            sum += std::pow(
                actual.numberAt(ours * width + i) - expected.numberAt(theirs * width + i), 2);
        return std::isnan(sum) ? HUGE_VAL : sum;
    };
    std::vector<Index> single(rows);
    std::iota(single.begin(), single.end(), 0);
    double missed = 0;
    for (Index row = 0; row < rows; ++row) {
        const auto nearest =
            std::ranges::min_element(single, {}, [&](Index ours) { return distance(ours, row); });
        missed += distance(*nearest, row);
        single.erase(nearest);
    }
    double size = 0;
    for (Index i = 0; i < expected.elements(); ++i)
        size += std::pow(expected.numberAt(i), 2);
    return std::sqrt(missed / size);
}

} // namespace

double errorInAnyOrder(const TensorView& actual, const TensorView& expected) {
    double error = relativeError(actual, expected);
    if (error == 0 || actual.shape != expected.shape || expected.rank() == 0)
        return error;
    error =
        std::min(error, errorOfNearestRows(actual, expected, expected.shape[expected.rank() - 1]));
    constexpr Index kWidestDetection = 7; // An image, a label, a score and four corners.
    const bool isList =
        expected.rank() == 1 || (expected.rank() == 2 && expected.shape[1] > kWidestDetection);
    return isList ? std::min(error, errorOfNearestRows(actual, expected, 1)) : error;
}

void OutputCheck::mark(const Workload& workload, const CompileOptions& options,
                       std::span<const Index> batches, SweepPoint& point) {
    if (options.backend == kPlainBackend)
        return;
    if (!plain_ || dims_ != options.shapes.dims || largestBatch_ != std::ranges::max(batches)) {
        CompileOptions plainOptions = options;
        plainOptions.backend = kPlainBackend;
        plainOptions.backendOptions.erase(std::string(kStaticAlloc)); // It cannot turn that off.
        dims_ = options.shapes.dims;
        largestBatch_ = std::ranges::max(batches);
        plain_.reset();
        plain_.emplace(
            Workload::load(model_, plainOptions, batches, control_, Strategy::Arena, inputs_));
    }
    Result<Workload>& plain = *plain_;
    if (!plain || !plain->setBatch(point.setting.batch) || !plain->runUnwatched())
        return;

    const double tolerance = toleranceFor(*model_, point.setting.precision);
    double worst = 0;
    for (std::size_t i = 0; const TensorView& expected : plain->bindings().outputs()) {
        const TensorView& actual = workload.bindings().outputs()[i];
        double error = relativeError(actual, expected);
        if (error > tolerance &&
            rankedTensors(model_->graph).contains(model_->graph.outputs[i].name))
            error = errorInAnyOrder(actual, expected);
        worst = std::max(worst, error);
        ++i;
    }
    point.relativeError = worst;
    point.verified = worst <= tolerance;
}

} // namespace arenascope
