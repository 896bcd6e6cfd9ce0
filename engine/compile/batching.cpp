#include "engine/compile/batching.h"

#include "engine/backends/cpu/cpu_backend.h"
#include "engine/compile/rewrite_check.h"
#include "engine/passes/rebatch.h"
#include "engine/passes/row_tracer.h"
#include "engine/passes/simplify.h"

#include <bit>

namespace arenascope {
namespace {

/// For ports whose axis 0 is a multiple of the batch, or has none of it.
void setMaxBatch(SizedGraph& sized, Index most) {
    const Dim from = sized.batchUpTo(sized.maxBatch);
    for (auto* ports : {&sized.inputs, &sized.outputs})
        for (Port& port : *ports)
            if (port.type.rank() > 0 && port.type.shape[0].dependsOn(*sized.batchSymbol))
                port.type.shape[0] = floorDivide(port.type.shape[0], from) * sized.batchUpTo(most);
    sized.maxBatch = most;
}

Result<SizedGraph> rebatchedUpTo(const SizedGraph& looped, Index most) {
    SizedGraph sized = looped;
    const Dim batch = sized.batchUpTo(most);
    sized.symbols.forgetBounds();
    Types inputs;
    for (std::size_t i = 0; i < sized.inputs.size(); ++i) {
        TensorType& type = sized.inputs[i].type = sized.graph.type(sized.graph.inputs[i]);
        if (sized.batchAxes[i])
            type.shape[*sized.batchAxes[i]] = batch;
        inputs.push_back(type);
    }
    foldConstants(sized.graph);
    dropUnusedNodes(sized.graph);
    sized.graph = TRY(
        rebatch(sized.graph, looped.batchStep, inputs, batch, {sized.symbols, cpu::evaluateOnCpu}));
    RowTracer tracer(sized.graph, batch);
    TRY(tracer.catchUp());
    for (std::size_t i = 0; i < sized.outputs.size(); ++i) {
        Port& output = sized.outputs[i];
        output.type = sized.graph.type(sized.graph.outputs[i]);
        const std::optional<Rows> rows = tracer.rowsOf(sized.graph.outputs[i]);
        if (rows && rows->run * batch != output.type.shape[rows->axis])
            return unsupported("the rows of {} would be interleaved", output.name);
    }
    sized.batching = Batching::Rebatched;
    sized.stacksRuns = false;
    sized.batchStep = 1;
    sized.maxBatch = sized.groupSize = most;
    return sized;
}

/// A group is a stretch of each input and output, so the rows must also come first in those.
Status proveSplittable(SizedGraph sized) {
    dropUnusedNodes(sized.graph);
    const Graph& graph = sized.graph;
    const Dim batch = sized.batchUpTo(sized.maxBatch);
    RowTracer tracer(graph, batch);
    TRY(tracer.catchUp());
    for (const auto* ports : {&graph.inputs, &graph.outputs}) {
        for (const ValueId port : *ports) {
            const std::optional<Rows> rows = tracer.rowsOf(port);
            if (graph.values[port].contents ||
                (rows && (rows->axis != 0 || rows->run * batch != graph.type(port).shape[0])))
                return unsupported("{} does not have the batch first", graph.values[port].name);
        }
    }
    return {};
}

/// A power of two that takes a millisecond or more to cross the bus.
Index deviceGroup(const SizedGraph& sized) {
    constexpr double kUploadBytes = 16 << 20;
    double rowBytes = 1;
    for (const Port& input : sized.inputs)
        rowBytes += static_cast<double>(input.type.elements().bounds().high) *
                    static_cast<double>(byteSize(input.type.dtype)) /
                    static_cast<double>(sized.maxBatch);
    return static_cast<Index>(std::bit_ceil(static_cast<std::uint64_t>(kUploadBytes / rowBytes)));
}

struct GroupSizes {
    Index usual = INT32_MAX;
    Index small = INT32_MAX; ///< Where memory is short.
};

/// As many rows as stay in cache, or more where each group must stream far larger weights past
/// them.
GroupSizes hostGroups(const SizedGraph& sized, int threads) {
    constexpr double kCacheBytes = 1 << 20;
    constexpr double kWeightsPerActivation = 8;
    constexpr double kHeavyWeights = 5;
    double weights = 0;
    double widestStep = 1;
    const Graph& graph = sized.graph;
    for (const Node& node : graph.nodes) {
        double perRow = 0;
        for (const auto* operands : {&node.inputs, &node.outputs}) {
            for (const ValueId id : *operands) {
                if (id == kAbsent)
                    continue;
                const Dim bytes =
                    graph.type(id).elements() * static_cast<Index>(byteSize(graph.type(id).dtype));
                if (bytes.dependsOn(*sized.batchSymbol))
                    perRow += static_cast<double>(bytes.bounds().high) /
                              static_cast<double>(sized.maxBatch);
                else if (graph.constant(id) != nullptr && graph.macs(node) != 0)
                    weights += static_cast<double>(bytes.bounds().high);
            }
        }
        widestStep = std::max(widestStep, perRow);
    }
    const auto rows =
        static_cast<Index>(std::max(kCacheBytes, weights / kWeightsPerActivation) / widestStep);
    const Index leastEach = weights > kHeavyWeights * widestStep ? 2 : 1;
    return {threads * std::max(rows / threads, leastEach), std::max<Index>(rows, 1)};
}

/// What holds for any batch.
struct BatchProof {
    Status splittable;
    GroupSizes groups;
};

/// `wide` takes any batch up to `kProvenBatch`.
BatchProof proveBatch(const Result<SizedGraph>& wide, Grouping grouping, int threads) {
    BatchProof proof{wide ? proveSplittable(*wide) : Failure(wide.error())};
    if (proof.splittable && grouping == Grouping::PerThread)
        proof.groups = hostGroups(*wide, threads);
    else if (proof.splittable && grouping == Grouping::ForDevice)
        proof.groups.usual = proof.groups.small = deviceGroup(*wide);
    return proof;
}

void applyProof(const BatchProof& proof, const BatchLimits& limits, SizedGraph& sized) {
    sized.preferredGroup = proof.groups.small;
    sized.whyUnsplit.reset();
    if (proof.splittable)
        setMaxBatch(sized, limits.maxBatch);
    else
        sized.whyUnsplit = proof.splittable.error();
    sized.defaultBatch = limits.defaultBatch;
}

/// Makes the graph that takes up to so many rows at once.
using GroupLowering = std::function<Result<SizedGraph>(Index rows)>;

Result<BatchPlan> planGroups(const GroupLowering& lower, const BatchLimits& limits,
                             const BatchProof& proof) {
    const auto inGroupsOf = [=](Index group) -> Result<SizedGraph> {
        SizedGraph sized = TRY(lower(std::min(group, limits.maxBatch)));
        applyProof(proof, limits, sized);
        return sized;
    };
    BatchPlan plan;
    plan.sized = TRY(inGroupsOf(proof.groups.usual));
    if (plan.sized.groupSize > proof.groups.small)
        plan.inSmallGroups = std::bind_front(inGroupsOf, proof.groups.small);
    return plan;
}

/// Shapes are simplified for the batch's range, so each size of group is a lowering of its own.
GroupLowering openBatchLowering(const Model& model, const CompileOptions& options,
                                LeastSizes least) {
    return [&model, &options, least = std::move(least)](Index rows) {
        return lowerWithOpenBatch(model, options, rows, least);
    };
}

/// A model that names an open batch means something by it, which a loop might not give.
Result<BatchPlan> keepLooping(SizedGraph looped, const Error& reason) {
    if (looped.whyLooped)
        return Failure(*looped.whyLooped);
    looped.notices.push_back(Message("the graph is written for a batch of {}, so a larger one "
                                     "is run in a loop ({})",
                                     looped.batchStep, reason));
    return BatchPlan{std::move(looped)};
}

Result<BatchPlan> planFixedBatch(const Model& model, const CompileOptions& options,
                                 SizedGraph looped, Grouping grouping) {
    // A model that is asked for nothing but its own batch is left as it is.
    if (looped.maxBatch == looped.batchStep && (looped.maxBatch == 1 || !options.maxBatch)) {
        if (looped.whyLooped)
            looped.whyUnsplit = looped.whyLooped;
        return BatchPlan{std::move(looped)};
    }
    const Result<SizedGraph> wide = openFixedBatch(model, looped, kProvenBatch, looped);
    if (!wide)
        return keepLooping(std::move(looped), wide.error());
    looped.notices.push_back(Message("the graph is written for a batch of {}; it was rewritten "
                                     "for any batch, and checked against single runs",
                                     looped.batchStep));
    const BatchLimits limits{looped.maxBatch, looped.defaultBatch};
    return planGroups(std::bind_front(rebatchedUpTo, std::move(looped)), limits,
                      proveBatch(wide, grouping, options.threads));
}

} // namespace

Result<SizedGraph> openFixedBatch(const Model& model, const SizedGraph& looped, Index most,
                                  const SizedGraph& trial) {
    if (!looped.hasBatchAxis())
        return unsupported("the model has no batch axis");
    SizedGraph opened = TRY(rebatchedUpTo(looped, std::max(most, kProvenBatch)));
    SizedGraph single = trial;
    TRY(single.loopUpTo(2 * looped.batchStep));
    TRY(checkAgainstSingleRuns(model, single, TRY(rebatchedUpTo(trial, 2 * looped.batchStep))));
    return most >= kProvenBatch ? opened : rebatchedUpTo(looped, most);
}

Result<BatchPlan> planBatching(const Model& model, const CompileOptions& options,
                               const GraphMaker& asWritten, Grouping grouping) {
    // With the proof first, a batch that runs in groups is never lowered for its maximum.
    std::optional<BatchProof> proof;
    if (const auto limits = openBatchLimits(model, options);
        limits && limits->maxBatch > 1 && grouping != Grouping::Whole) {
        const Result<SizedGraph> wide = lowerWithOpenBatch(model, options, kProvenBatch, {});
        proof = proveBatch(wide, grouping, options.threads);
        if (proof->splittable)
            if (auto plan =
                    planGroups(openBatchLowering(model, options, wide->least), *limits, *proof))
                return plan;
    }

    SizedGraph sized = TRY(asWritten());
    if (sized.batching == Batching::None || !sized.hasBatchAxis())
        return BatchPlan{std::move(sized)};
    if (sized.batching == Batching::Looped)
        return planFixedBatch(model, options, std::move(sized), grouping);
    if (!proof)
        proof = proveBatch(lowerWithOpenBatch(model, options, kProvenBatch, sized.least), grouping,
                           options.threads);
    // What is left runs as one group.
    applyProof(*proof, {sized.maxBatch, sized.defaultBatch}, sized);
    return BatchPlan{std::move(sized)};
}

std::optional<Error> findBatchObstacle(const Model& model, CompileOptions options) {
    options.maxBatch.reset();
    if (!guessOpenSizes(model, options))
        return std::nullopt;
    const Result<SizedGraph> asWritten = lowerForSizes(model, options);
    if (!asWritten || asWritten->batching == Batching::None)
        return std::nullopt;
    options.maxBatch = kProvenBatch;
    Result<SizedGraph> wide =
        asWritten->batching == Batching::Looped ? asWritten : lowerForSizes(model, options);
    if (wide && wide->batching == Batching::Looped)
        wide = rebatchedUpTo(*wide, kProvenBatch);
    const Status proof = wide ? proveSplittable(*wide) : Failure(wide.error());
    return proof ? std::nullopt : std::optional(proof.error());
}

} // namespace arenascope
