#include "tests/gpu/stand_in/serve.h"
#include "tests/gpu/stand_in/timeline.h"

namespace arenascope::stand_in {
namespace {

struct CapturedGraph {
    std::vector<Work> work;
};

struct ExecutableGraph {
    std::vector<Work> work;
    bool uploaded = false;
};

ExecutableGraph& uploaded(cudaGraphExec_t handle, cudaStream_t stream) {
    findStream(stream);
    require(!captures().contains(stream), "a graph is not allowed during a capture",
            cudaErrorStreamCaptureUnsupported);
    auto& graph = find<ExecutableGraph>(handle);
    if (!std::exchange(graph.uploaded, true))
        ++ledger().preparations;
    return graph;
}

} // namespace

extern "C" {

cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode mode) {
    return serve(__func__, [&] {
        findStream(stream);
        require(captures().try_emplace(stream, Capture{ledger().thread, mode}).second,
                "the stream is already being captured", cudaErrorIllegalState);
    });
}

cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t* pGraph) {
    return serveBare<cudaError_t>(__func__, [&] {
        *pGraph = nullptr;
        auto ended = captures().extract(stream);
        require(!ended.empty(), "the stream is not being captured", cudaErrorIllegalState);
        Capture& capture = ended.mapped();
        require(capture.thread == ledger().thread, "the capture began on another thread",
                cudaErrorStreamCaptureWrongThread);
        admit();
        if (capture.spoiled)
            throw Refusal{cudaErrorStreamCaptureInvalidated};
        make(pGraph, CapturedGraph{std::move(capture.work)});
    });
}

cudaError_t cudaGraphDestroy(cudaGraph_t graph) {
    return serveAnyway(__func__, [&] { destroy<CapturedGraph>(graph); });
}

cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t* pGraphExec, cudaGraph_t graph,
                                          unsigned long long /*flags*/) {
    return serve(__func__, [&] {
        forbidInCapture("allocating");
        make(pGraphExec, ExecutableGraph{find<CapturedGraph>(graph).work});
    });
}

cudaError_t cudaGraphExecDestroy(cudaGraphExec_t graphExec) {
    return serveAnyway(__func__, [&] { destroy<ExecutableGraph>(graphExec); });
}

cudaError_t cudaGraphUpload(cudaGraphExec_t graphExec, cudaStream_t stream) {
    return serve(__func__, [&] { uploaded(graphExec, stream); });
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t graphExec, cudaStream_t stream) {
    return serve(__func__, [&] {
        for (const Work& work : uploaded(graphExec, stream).work)
            submit(stream, work);
    });
}

} // extern "C"
} // namespace arenascope::stand_in
