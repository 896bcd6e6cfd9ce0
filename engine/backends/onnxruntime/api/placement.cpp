#include "engine/backends/onnxruntime/api/api.h"
#include "engine/backends/onnxruntime/api/placement_api.h"

#include <cstring>

namespace arenascope::ort {

bool recordsPlacement(int release, const SessionOptions& options) {
    return release >= PlacementApi::kSinceRelease && !options.usesCpuProvider();
}

Result<std::vector<PlacedNode>> readPlacement(const OrtApiBase& base, const OrtSession& session) {
    const OrtApi& api = *base.GetApi(PlacementApi::kSinceRelease);
    PlacementApi placement{};
    std::memcpy(&placement, reinterpret_cast<const std::byte*>(&api) + PlacementApi::kOffset,
                sizeof placement);

    const PlacementApi::Subgraph* const* subgraphs = nullptr;
    std::size_t subgraphCount = 0;
    TRY(checked(api, placement.subgraphsOf(&session, &subgraphs, &subgraphCount)));
    std::vector<PlacedNode> placed;
    for (const PlacementApi::Subgraph* subgraph : std::span(subgraphs, subgraphCount)) {
        const char* provider = nullptr;
        const PlacementApi::Node* const* nodes = nullptr;
        std::size_t nodeCount = 0;
        TRY(checked(api, placement.providerOf(subgraph, &provider)));
        TRY(checked(api, placement.nodesOf(subgraph, &nodes, &nodeCount)));
        for (const PlacementApi::Node* node : std::span(nodes, nodeCount)) {
            const char* name = nullptr;
            const char* op = nullptr;
            TRY(checked(api, placement.nameOf(node, &name)));
            TRY(checked(api, placement.operatorOf(node, &op)));
            placed.push_back({name, op, provider});
        }
    }
    return placed;
}

} // namespace arenascope::ort
