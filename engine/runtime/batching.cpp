#include "engine/runtime/batching.h"

#include "engine/backends/cpu/cpu_backend.h"
#include "engine/passes/rebatch.h"
#include "engine/passes/row_tracer.h"
#include "engine/passes/simplify.h"
#include "engine/runtime/batch_axes.h"
#include "engine/runtime/rewrite_check.h"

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

/// As many rows as stay in cache, or more where each group must stream far larger weights past
/// them.
Index preferredGroup(const SizedGraph& sized, Grouping grouping, int threads) {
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
                const Dim bytes = graph.type(id).elements() * Index(byteSize(graph.type(id).dtype));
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
    if (grouping == Grouping::Small)
        return std::max<Index>(rows, 1);
    const Index leastEach = weights > kHeavyWeights * widestStep ? 2 : 1;
    return threads * std::max(rows / threads, leastEach);
}

class BatchPlanner {
public:
    BatchPlanner(const Model& model, const CompileOptions& options, SizedGraph asWritten)
        : model_(model), options_(options), asWritten_(std::move(asWritten)) {}

    Result<SizedGraph> plan(Grouping grouping) && {
        if (asWritten_.batching == Batching::Looped) {
            // A model that is asked for nothing but its own batch is left as it is.
            if (asWritten_.maxBatch == asWritten_.batchStep &&
                (asWritten_.maxBatch == 1 || !options_.maxBatch)) {
                if (asWritten_.whyLooped)
                    asWritten_.whyUnsplit = asWritten_.whyLooped;
                return std::move(asWritten_);
            }
            if (const auto opened = openFixedBatch(model_, asWritten_, kProvenBatch, asWritten_);
                !opened)
                return std::move(*this).keepLooping(opened.error());
        }
        const Index most = asWritten_.maxBatch;
        const Result<SizedGraph> wide = lowerUpTo(kProvenBatch);
        const Status splittable = wide ? proveSplittable(*wide) : Failure(wide.error());
        const auto groupFor = [&](Grouping wanted) -> Index {
            if (!splittable || grouping == Grouping::Whole)
                return INT32_MAX;
            return grouping == Grouping::ForDevice
                       ? deviceGroup(*wide)
                       : preferredGroup(*wide, wanted, options_.threads);
        };

        SizedGraph sized = TRY(lowerUpTo(std::min(groupFor(grouping), most)));
        sized.preferredGroup = groupFor(Grouping::Small);
        sized.whyUnsplit.reset();
        if (splittable)
            setMaxBatch(sized, most);
        else
            sized.whyUnsplit = splittable.error();
        sized.defaultBatch = asWritten_.defaultBatch;
        if (sized.batching == Batching::Rebatched)
            sized.notices.push_back(
                Message("the graph is written for a batch of {}; it was rewritten "
                        "for any batch, and checked against single runs",
                        asWritten_.batchStep));
        return sized;
    }

private:
    Result<SizedGraph> lowerUpTo(Index most) const {
        if (asWritten_.batching == Batching::Looped)
            return rebatchedUpTo(asWritten_, most);
        if (most == asWritten_.maxBatch)
            return asWritten_;
        CompileOptions options = options_;
        options.maxBatch = most;
        SizedGraph sized = TRY(lowerForSizes(model_, options));
        if (sized.batching != Batching::Native)
            return Failure(*sized.whyLooped);
        return sized;
    }

    /// A model that names an open batch means something by it, which a loop might not give.
    Result<SizedGraph> keepLooping(const Error& reason) && {
        if (asWritten_.whyLooped)
            return Failure(*asWritten_.whyLooped);
        asWritten_.notices.push_back(
            Message("the graph is written for a batch of {}, so a larger one "
                    "is run in a loop ({})",
                    asWritten_.batchStep, reason.text()));
        return std::move(asWritten_);
    }

    const Model& model_;
    const CompileOptions& options_;
    SizedGraph asWritten_;
};

} // namespace

Result<SizedGraph> openFixedBatch(const Model& model, const SizedGraph& looped, Index most,
                                  const SizedGraph& trial) {
    if (!looped.hasBatchAxis())
        return unsupported("the model has no batch axis");
    SizedGraph opened = TRY(rebatchedUpTo(looped, std::max(most, kProvenBatch)));
    SizedGraph single = trial;
    TRY(single.loopUpTo(2 * looped.batchStep));
    TRY(checkAgainstSingleRuns(model, std::move(single),
                               TRY(rebatchedUpTo(trial, 2 * looped.batchStep))));
    return most >= kProvenBatch ? opened : rebatchedUpTo(looped, most);
}

Result<SizedGraph> planBatching(const Model& model, const CompileOptions& options,
                                SizedGraph asWritten, Grouping grouping) {
    if (asWritten.batching == Batching::None || !asWritten.hasBatchAxis())
        return asWritten;
    return BatchPlanner(model, options, std::move(asWritten)).plan(grouping);
}

std::optional<Error> findBatchObstacle(const Model& model, CompileOptions options) {
    options.maxBatch.reset();
    options.shapes.batchAxes = findBatchAxes(model);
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
