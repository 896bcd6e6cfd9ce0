#include "engine/load/token_dims.h"

#include "engine/graph/cache_ports.h"
#include "engine/load/input_shapes.h"

namespace arenascope {

std::optional<TokenDims> findTokenDims(const Model& model) {
    const std::optional<CachePorts> ports = findCachePorts(model.graph);
    if (!ports)
        return std::nullopt;
    const Result<InputShapes> open = resolveInputShapes(model, {.batchAxes = BatchAxes()});
    if (!open)
        return std::nullopt;
    const auto& past = *open->shapes[ports->pairs.front().past];
    const auto* cached = std::get_if<std::string>(&past[past.size() - 2]);
    const auto* added = std::get_if<std::string>(&(*open->shapes[ports->tokens])[1]);
    if (cached == nullptr)
        return std::nullopt;
    return TokenDims{*cached, added != nullptr ? std::optional(*added) : std::nullopt};
}

} // namespace arenascope
