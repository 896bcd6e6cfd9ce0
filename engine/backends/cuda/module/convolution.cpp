#include "engine/backends/cuda/module/convolution.h"

#include "engine/backends/cuda/module/convolution_graph.h"

#include <algorithm>

namespace arenascope::cuda {
namespace {

constexpr std::size_t kMostTransientPlans = 2048;

/// The other notes are for sums in less precision or in a changing order, and for transforms.
/// A transform spreads an infinity or a huge value to outputs whose windows do not hold it, and FFT
/// even mixes the stale spare rows of a rounded batch into real ones.
bool permits(const ConvolutionShape& shape, cudnnBackendNumericalNote_t note) {
    if (note == CUDNN_NUMERICAL_NOTE_TENSOR_CORE)
        return shape.type == DataType::Float16 || shape.rounding == Rounding::Tf32;
    return note == CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP;
}

Outcome<bool> suits(GraphDescriptors& descriptors, GraphDescriptor configuration,
                    const ConvolutionShape& shape) {
    GraphDescriptor engine = TRY(descriptors.addBlank(CUDNN_BACKEND_ENGINE_DESCRIPTOR));
    TRY(readAttribute<GraphDescriptor>(configuration, CUDNN_ATTR_ENGINECFG_ENGINE, {&engine, 1}));
    std::array<cudnnBackendNumericalNote_t, CUDNN_NUMERICAL_NOTE_TYPE_COUNT> numerical{};
    std::array<cudnnBackendBehaviorNote_t, CUDNN_BEHAVIOR_NOTE_TYPE_COUNT> behaviour{};
    const auto notes = TRY(readAttribute<cudnnBackendNumericalNote_t>(
        engine, CUDNN_ATTR_ENGINE_NUMERICAL_NOTE, numerical));
    const auto behaviours = TRY(readAttribute<cudnnBackendBehaviorNote_t>(
        engine, CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE, behaviour));
    // Compiling takes most of a second, for each layer at each batch.
    return std::ranges::all_of(notes, [&](auto note) { return permits(shape, note); }) &&
           std::ranges::count(behaviours, CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION) == 0;
}

Outcome<std::vector<GraphDescriptor>>
rankEngines(GraphDescriptors& descriptors, GraphDescriptor graph, cudnnBackendHeurMode_t mode) {
    const GraphDescriptor ranking = TRY(descriptors.add(
        CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR,
        {{CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, graph}, {CUDNN_ATTR_ENGINEHEUR_MODE, mode}}));
    std::int64_t count = 0;
    TRY(CHECKED(cudnnBackendGetAttribute, ranking.handle, CUDNN_ATTR_ENGINEHEUR_RESULTS,
                CUDNN_TYPE_BACKEND_DESCRIPTOR, 0, &count, nullptr));
    std::vector<GraphDescriptor> ranked(count);
    for (GraphDescriptor& configuration : ranked)
        configuration = TRY(descriptors.addBlank(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR));
    ranked.resize(
        TRY(readAttribute<GraphDescriptor>(ranking, CUDNN_ATTR_ENGINEHEUR_RESULTS, ranked)).size());
    return ranked;
}

struct Candidate {
    GraphDescriptor plan;
    std::size_t workspaceBytes = 0;
};

tl::unexpected<RunError> noEngine() {
    return callFailure(ErrorKind::Unsupported, "cudnnBackendFinalize",
                       "no engine takes this convolution");
}

Outcome<Candidate> planWith(GraphDescriptors& descriptors, cudnnHandle_t cudnn,
                            GraphDescriptor configuration, const ConvolutionShape& shape) {
    if (!TRY(suits(descriptors, configuration, shape)))
        return noEngine();
    const GraphDescriptor plan =
        TRY(descriptors.add(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR,
                            {{CUDNN_ATTR_EXECUTION_PLAN_HANDLE, cudnn},
                             {CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, configuration}}));
    std::int64_t bytes = 0;
    TRY(readAttribute<std::int64_t>(plan, CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, {&bytes, 1}));
    if (std::cmp_greater(bytes, shape.workspaceBytes))
        return noEngine();
    return Candidate{plan, static_cast<std::size_t>(bytes)};
}

/// The first in cuDNN's ranking for which `attempt` succeeds. A tail is worth fusing only by a good
/// engine, so it has none of the slow ones that take everything.
template <class Attempt>
Outcome<Candidate> firstWorking(GraphDescriptors& descriptors, cudnnHandle_t cudnn,
                                const ConvolutionShape& shape, const FusedTail& tail,
                                const Attempt& attempt) {
    // Engines also fail in other ways than by declining. That is told only if none works.
    RunError reason = noEngine().value();
    const auto note = [&](const RunError& error) -> RunStatus {
        if (error.kind == ErrorKind::OverLimit || firstPoison())
            return tl::unexpected(error);
        if (error.kind != ErrorKind::Unsupported)
            reason = error;
        return {};
    };
    const GraphDescriptor graph = TRY(describeConvolution(descriptors, cudnn, shape, tail));
    const std::array modes{CUDNN_HEUR_MODE_A, CUDNN_HEUR_MODE_FALLBACK};
    for (const cudnnBackendHeurMode_t mode : std::span(modes).first(tail.empty() ? 2 : 1)) {
        const auto ranked = rankEngines(descriptors, graph, mode);
        if (!ranked)
            TRY(note(ranked.error()));
        for (const GraphDescriptor configuration :
             ranked.value_or(std::vector<GraphDescriptor>())) {
            const Outcome<Candidate> candidate = planWith(descriptors, cudnn, configuration, shape);
            const RunStatus worked =
                candidate.and_then([&](const Candidate& own) { return attempt(own.plan); });
            if (worked)
                return candidate;
            TRY(note(worked.error()));
        }
    }
    return tl::unexpected(reason);
}

} // namespace

Outcome<std::size_t> Convolver::workspaceBytesOf(cudnnHandle_t cudnn,
                                                 const ConvolutionShape& shape) {
    GraphDescriptors descriptors;
    return TRY(firstWorking(descriptors, cudnn, shape, {},
                            [](GraphDescriptor) { return RunStatus(); }))
        .workspaceBytes;
}

RunStatus Convolver::convolve(cudnnHandle_t cudnn, const ConvolutionShape& shape,
                              const ConvolutionOperands& operands) {
    const GraphDescriptor pack = TRY(variantPackOf(operands));
    const auto execute = [&](GraphDescriptor plan) {
        return CHECKED(cudnnBackendExecute, cudnn, plan.handle, pack.handle);
    };
    const FusedTail& tail = operands.tail;
    const Plans::key_type key(shape, tail.bias != nullptr, tail.residual != nullptr);
    Plans& plans = shape.isTransient ? transientPlans_ : lastingPlans_;
    if (const auto known = plans.find(key); known != plans.end())
        return known->second.chosen ? execute(*known->second.chosen) : noEngine();

    if (transientPlans_.size() >= kMostTransientPlans)
        transientPlans_.clear();
    GraphDescriptors descriptors;
    const Outcome<Candidate> first = firstWorking(descriptors, cudnn, shape, tail, execute);
    if (first)
        plans.emplace(key, Plan{std::move(descriptors), first->plan});
    else if (declined(first))
        plans.emplace(key, Plan());
    return first.map([](const Candidate&) {});
}

Outcome<GraphDescriptor> Convolver::variantPackOf(const ConvolutionOperands& operands) {
    const auto& [input, weights, output, workspace, tail] = operands;
    const std::array<const void*, 6> key{input,     weights,   output,
                                         workspace, tail.bias, tail.residual};
    if (const auto known = variantPacks_.find(key); known != variantPacks_.end())
        return known->second;
    const GraphDescriptor described = TRY(describeVariantPack(packDescriptors_, operands));
    return variantPacks_[key] = described;
}

} // namespace arenascope::cuda
