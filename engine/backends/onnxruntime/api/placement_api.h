#pragma once

#include <onnxruntime_c_api.h>

#include <cstddef>

namespace arenascope::ort {

/// The functions of release 1.24 that tell where nodes went, which our header is too old to have.
/// OrtApi only ever grows at its end, so they have the same slots in every later release.
struct PlacementApi {
    static constexpr int kSinceRelease = 24;
    /// That of Session_GetEpGraphAssignmentInfo, in OrtApi.
    static constexpr std::size_t kOffset = 407 * sizeof(void*);

    struct Subgraph;
    struct Node;

    OrtStatus* (*subgraphsOf)(const OrtSession*, const Subgraph* const**, std::size_t*);
    OrtStatus* (*providerOf)(const Subgraph*, const char**);
    OrtStatus* (*nodesOf)(const Subgraph*, const Node* const**, std::size_t*);
    OrtStatus* (*nameOf)(const Node*, const char**);
    OrtStatus* (*domainOf)(const Node*, const char**);
    OrtStatus* (*operatorOf)(const Node*, const char**);
};

} // namespace arenascope::ort
