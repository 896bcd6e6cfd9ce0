#include "engine/backends/cuda/module/streams.h"

#include "engine/backends/cuda/module/launcher.h"
#include "engine/backends/cuda/module/owned.h"

namespace arenascope::cuda {
namespace {

struct CudaEvent final : Event {
    static cudaEvent_t of(const Event& event) {
        return static_cast<const CudaEvent&>(event).handle;
    }

    RunStatus wait() const noexcept override { return CHECKED(cudaEventSynchronize, handle); }

    Outcome<double> secondsSince(const Event& start) const noexcept override {
        float milliseconds = 0;
        TRY(CHECKED(cudaEventElapsedTime, &milliseconds, of(start), handle));
        return milliseconds / 1000.0;
    }

    Owned<cudaEvent_t, cudaEventDestroy> handle;
};

struct CudaRecording final : Recording {
    Owned<cudaGraphExec_t, cudaGraphExecDestroy> handle;
};

cudaMemcpyKind copyKindOf(Stream::Direction direction) {
    switch (direction) {
    case Stream::Direction::ToCard: return cudaMemcpyHostToDevice;
    case Stream::Direction::ToHost: return cudaMemcpyDeviceToHost;
    case Stream::Direction::OnCard: break;
    }
    return cudaMemcpyDeviceToDevice;
}

struct CudaStream final : Stream {
    RunStatus copy(void* to, const void* from, std::size_t bytes,
                   Direction direction) noexcept override {
        if (bytes == 0)
            return {};
        return CHECKED(cudaMemcpyAsync, to, from, bytes, copyKindOf(direction), handle);
    }

    RunStatus zero(void* onCard, std::size_t bytes) noexcept override {
        if (bytes == 0)
            return {};
        return CHECKED(cudaMemsetAsync, onCard, 0, bytes, handle);
    }

    // NOLINTNEXTLINE(bugprone-exception-escape): a Launch is never without a value.
    RunStatus launch(const Launch& kernel) noexcept override {
        if (std::visit([](const auto& body) { return body.count <= 0; }, kernel))
            return {};
        return checked("cudaLaunchKernel", launchKernel(kernel, handle, architecture));
    }

    RunStatus mark(Event& event) noexcept override {
        return CHECKED(cudaEventRecord, CudaEvent::of(event), handle);
    }

    RunStatus await(const Event& event) noexcept override {
        return CHECKED(cudaStreamWaitEvent, handle, CudaEvent::of(event), cudaEventWaitDefault);
    }

    RunStatus finish() noexcept override { return CHECKED(cudaStreamSynchronize, handle); }

    RunStatus beginCapture() noexcept override {
        return CHECKED(cudaStreamBeginCapture, handle, cudaStreamCaptureModeThreadLocal);
    }

    Made<Recording> endCapture() override {
        Owned<cudaGraph_t, cudaGraphDestroy> graph;
        TRY(graph.create("cudaStreamEndCapture",
                         [this](cudaGraph_t* made) { return cudaStreamEndCapture(handle, made); }));
        auto recording = std::make_unique<CudaRecording>();
        TRY(CREATE(recording->handle, cudaGraphInstantiateWithFlags,
                   static_cast<cudaGraph_t>(graph), 0ULL));
        // Or the first replay would do it, and take memory on the card.
        TRY(CHECKED(cudaGraphUpload, recording->handle, handle));
        return recording;
    }

    RunStatus replay(const Recording& recording) noexcept override {
        return CHECKED(cudaGraphLaunch, static_cast<const CudaRecording&>(recording).handle,
                       handle);
    }

    Owned<cudaStream_t, cudaStreamDestroy> handle;
    int architecture = 0;
};

} // namespace

Made<Event> createEvent() {
    auto event = std::make_unique<CudaEvent>();
    TRY(CREATE(event->handle, cudaEventCreateWithFlags, unsigned{cudaEventDefault}));
    return event;
}

Made<Stream> createStream() {
    auto stream = std::make_unique<CudaStream>();
    TRY(checked("cudaFuncGetAttributes", loadKernels(&stream->architecture)));
    TRY(CREATE(stream->handle, cudaStreamCreateWithFlags, unsigned{cudaStreamNonBlocking}));
    return stream;
}

cudaStream_t handleOf(const Stream& stream) {
    return static_cast<const CudaStream&>(stream).handle;
}

} // namespace arenascope::cuda
