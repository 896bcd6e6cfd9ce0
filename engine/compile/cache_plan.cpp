#include "engine/compile/cache_plan.h"

#include "engine/passes/grow_in_place.h"

namespace arenascope {
namespace {

Status growCacheInPlace(const CachePorts& ports, const Backend& backend, SizedGraph& sized) {
    CachePlan& cache = *sized.cache;
    if (backend.device() || (backend.handOver() && !ports.takesSpareRoom))
        return unsupported("{} runs the model as it is written", backend.name());
    if (sized.stacksRuns)
        return unsupported("the batch runs in a loop");
    TRY(growInPlace(sized.graph, ports, cache.added, cache.capacity));
    for (const auto& [past, present] : cache.pairs) {
        TensorType& type = sized.inputs[past].type;
        type.shape[type.rank() - 2] = cache.capacity;
        sized.outputs[present].type = type;
    }
    cache.growsInPlace = true;
    return {};
}

} // namespace

Status planCache(const Model& model, const CompileOptions& options, const Backend& backend,
                 SizedGraph& sized) {
    const std::optional<CachePorts> ports = findCachePorts(model.graph);
    if (!ports || !options.examples.empty())
        return {};
    const Graph& graph = sized.graph;
    const SymbolicShape& first = graph.type(graph.inputs[ports->pairs.front().past]).shape;
    CachePlan& cache = sized.cache.emplace(ports->pairs, first[first.size() - 2],
                                           graph.type(graph.inputs[ports->tokens]).shape[1]);
    cache.capacity = options.cacheTokens.value_or((cache.cached + cache.added).bounds().high);
    TRY(cache.checkRoom(cache.cached.bounds().low, cache.added.bounds().high));

    if (options.growsCacheInPlace)
        if (const Status grows = growCacheInPlace(*ports, backend, sized);
            !grows && cache.cached != 0)
            sized.notices.push_back(
                Message("each token copies the cache, since {}", grows.error().message));
    const auto bytesOf = [](const Port& port) {
        return checkedBytes(port.type.dtype, largest(port.type.shape));
    };
    for (const auto& [past, present] : cache.pairs)
        cache.bytes += TRY(bytesOf(sized.inputs[past])) +
                       (cache.growsInPlace ? 0 : TRY(bytesOf(sized.outputs[present])));
    return {};
}

} // namespace arenascope
