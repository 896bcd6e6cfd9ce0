#include "engine/backends/cuda/module/convolution.h"

#include "engine/backends/cuda/module/convolution_graph.h"

#include <algorithm>

namespace arenascope::cuda {
namespace {

constexpr std::size_t kMostPassingPlans = 2048;

/// A transform spreads an infinity or a huge value to outputs whose windows do not hold it, and FFT
/// even mixes the stale spare rows of a rounded batch into real ones.
bool permits(const ConvolutionShape& shape, cudnnBackendNumericalNote_t note) {
    if (note == CUDNN_NUMERICAL_NOTE_TENSOR_CORE)
        return shape.type == DataType::Float16 || shape.rounding == Rounding::Tf32;
    return note == CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP;
}

Outcome<bool> suits(GraphParts& parts, GraphPart configuration, const ConvolutionShape& shape) {
    GraphPart engine = TRY(parts.addBlank(CUDNN_BACKEND_ENGINE_DESCRIPTOR));
    TRY(readAttribute<GraphPart>(configuration, CUDNN_ATTR_ENGINECFG_ENGINE, {&engine, 1}));
    std::array<cudnnBackendNumericalNote_t, CUDNN_NUMERICAL_NOTE_TYPE_COUNT> numerical{};
    std::array<cudnnBackendBehaviorNote_t, CUDNN_BEHAVIOR_NOTE_TYPE_COUNT> behaviour{};
    const auto notes = TRY(readAttribute<cudnnBackendNumericalNote_t>(
        engine, CUDNN_ATTR_ENGINE_NUMERICAL_NOTE, numerical));
    const auto habits = TRY(readAttribute<cudnnBackendBehaviorNote_t>(
        engine, CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE, behaviour));
    // Compiling takes most of a second, for each layer at each batch.
    return std::ranges::all_of(notes, [&](auto note) { return permits(shape, note); }) &&
           std::ranges::count(habits, CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION) == 0;
}

Outcome<std::vector<GraphPart>> rankEngines(GraphParts& parts, GraphPart graph,
                                            cudnnBackendHeurMode_t mode) {
    const GraphPart ranking = TRY(parts.add(
        CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR,
        {{CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, graph}, {CUDNN_ATTR_ENGINEHEUR_MODE, mode}}));
    std::int64_t count = 0;
    TRY(CHECKED(cudnnBackendGetAttribute, ranking.handle, CUDNN_ATTR_ENGINEHEUR_RESULTS,
                CUDNN_TYPE_BACKEND_DESCRIPTOR, 0, &count, nullptr));
    std::vector<GraphPart> ranked(count);
    for (GraphPart& configuration : ranked)
        configuration = TRY(parts.addBlank(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR));
    ranked.resize(
        TRY(readAttribute<GraphPart>(ranking, CUDNN_ATTR_ENGINEHEUR_RESULTS, ranked)).size());
    return ranked;
}

struct Candidate {
    GraphPart plan;
    std::size_t workspaceBytes = 0;
};

tl::unexpected<RunError> noEngine() {
    return callFailure(ErrorKind::Unsupported, "cudnnBackendFinalize",
                       "no engine takes this convolution");
}

Outcome<Candidate> planWith(GraphParts& parts, cudnnHandle_t cudnn, GraphPart configuration,
                            const ConvolutionShape& shape) {
    if (!TRY(suits(parts, configuration, shape)))
        return noEngine();
    const GraphPart plan =
        TRY(parts.add(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR,
                      {{CUDNN_ATTR_EXECUTION_PLAN_HANDLE, cudnn},
                       {CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, configuration}}));
    std::int64_t bytes = 0;
    TRY(readAttribute<std::int64_t>(plan, CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, {&bytes, 1}));
    if (std::cmp_greater(bytes, shape.workspaceBytes))
        return noEngine();
    return Candidate{plan, static_cast<std::size_t>(bytes)};
}

/// The first in cuDNN's ranking that `attempt` does not find declined. A tail is worth fusing only
/// by a good engine, so it has none of the slow ones that take everything.
template <class Attempt>
Outcome<Candidate> firstWorking(GraphParts& parts, cudnnHandle_t cudnn,
                                const ConvolutionShape& shape, const FusedTail& tail,
                                const Attempt& attempt) {
    const GraphPart graph = TRY(describeConvolution(parts, cudnn, shape, tail));
    const std::array modes{CUDNN_HEUR_MODE_A, CUDNN_HEUR_MODE_FALLBACK};
    for (const cudnnBackendHeurMode_t mode : std::span(modes).first(tail.empty() ? 2 : 1)) {
        const auto ranked = rankEngines(parts, graph, mode);
        if (declined(ranked))
            continue;
        for (const GraphPart configuration : TRY(ranked)) {
            const Outcome<Candidate> candidate =
                planWith(parts, cudnn, configuration, shape)
                    .and_then([&](const Candidate& planned) {
                        return attempt(planned.plan).map([&] { return planned; });
                    });
            if (!declined(candidate))
                return candidate;
        }
    }
    return noEngine();
}

} // namespace

Outcome<std::size_t> Convolver::workspaceBytesOf(cudnnHandle_t cudnn,
                                                 const ConvolutionShape& shape) {
    GraphParts parts;
    return TRY(firstWorking(parts, cudnn, shape, {}, [](GraphPart) { return RunStatus(); }))
        .workspaceBytes;
}

RunStatus Convolver::convolve(cudnnHandle_t cudnn, const ConvolutionShape& shape,
                              const ConvolutionOperands& operands) {
    const GraphPart places = TRY(placesOf(operands));
    const auto execute = [&](GraphPart plan) {
        return CHECKED(cudnnBackendExecute, cudnn, plan.handle, places.handle);
    };
    const FusedTail& tail = operands.tail;
    const Plans::key_type key(shape, tail.bias != nullptr, tail.residual != nullptr,
                              tail.rectifies);
    Plans& plans = shape.isPassing ? passingPlans_ : lastingPlans_;
    if (const auto known = plans.find(key); known != plans.end())
        return known->second.chosen ? execute(*known->second.chosen) : noEngine();

    if (passingPlans_.size() >= kMostPassingPlans)
        passingPlans_.clear();
    GraphParts parts;
    const Outcome<Candidate> first = firstWorking(parts, cudnn, shape, tail, execute);
    if (first)
        plans.emplace(key, Plan{std::move(parts), first->plan});
    else if (declined(first))
        plans.emplace(key, Plan());
    return first.map([](const Candidate&) {});
}

Outcome<GraphPart> Convolver::placesOf(const ConvolutionOperands& operands) {
    const auto& [input, weights, output, workspace, tail] = operands;
    const std::array<const void*, 6> key{input,     weights,   output,
                                         workspace, tail.bias, tail.residual};
    if (const auto known = places_.find(key); known != places_.end())
        return known->second;
    const GraphPart described = TRY(describeOperands(placeParts_, operands));
    return places_[key] = described;
}

} // namespace arenascope::cuda
