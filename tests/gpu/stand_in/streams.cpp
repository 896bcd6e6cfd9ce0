#include "tests/gpu/stand_in/serve.h"
#include "tests/gpu/stand_in/timeline.h"

#include <chrono>

namespace arenascope::stand_in {
namespace {

/// One recording of an event.
struct Mark {
    Clock moment;
    bool captured = false;
    std::optional<std::chrono::steady_clock::time_point> reached;
};

struct Event {
    int card = 0;
    bool timed = true;
    std::shared_ptr<Mark> last;
};

void requireUncaptured(const Event& event) {
    require(!event.last || !event.last->captured, "the event was last recorded in a capture",
            cudaErrorCapturedEvent);
}

std::chrono::steady_clock::time_point timeOf(const Event& event) {
    requireUncaptured(event);
    require(event.timed && event.last, "the event is untimed or was never recorded",
            cudaErrorInvalidResourceHandle);
    require(event.last->reached.has_value(), "the event was not awaited", cudaErrorNotReady);
    return *event.last->reached;
}

} // namespace

extern "C" {

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* pStream, unsigned /*flags*/) {
    return serve(__func__, [&] { make(pStream, Stream{ledger().caller().card}); });
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
    return serveAnyway(__func__, [&] {
        if (captures().erase(stream) > 0)
            noteViolation("the stream's capture was never ended");
        destroy<Stream>(stream);
    });
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
    return serveAnyway(__func__, [&] {
        forbidInCapture("waiting");
        require(!captures().contains(stream), "the stream is being captured",
                cudaErrorStreamCaptureUnsupported);
        waitFor(findStream(stream).clock);
    });
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned /*flags*/) {
    return serve(__func__, [&] {
        Clock& clock = findStream(stream).clock;
        const Event& awaited = find<Event>(event);
        if (!awaited.last)
            return;
        requireUncaptured(awaited); // That would fork the capture, which the stand-in lacks.
        require(!captures().contains(stream), "a capture cannot wait for work outside it",
                cudaErrorStreamCaptureIsolation);
        for (const auto& [other, count] : awaited.last->moment)
            clock[other] = std::max(clock[other], count);
    });
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
    return serve(__func__, [&] {
        make(event, Event{ledger().caller().card, (flags & cudaEventDisableTiming) == 0});
    });
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
    return serveAnyway(__func__, [&] { destroy<Event>(event); });
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
    return serve(__func__, [&] {
        auto& recorded = find<Event>(event);
        require(recorded.card == findStream(stream).card, "the event is of another card",
                cudaErrorInvalidResourceHandle);
        const auto mark = std::make_shared<Mark>();
        submit(stream, {.kind = Work::Kind::Other,
                        .run = [mark] { mark->reached = std::chrono::steady_clock::now(); }});
        mark->moment = findStream(stream).clock;
        mark->captured = captures().contains(stream);
        recorded.last = mark;
    });
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
    return serveAnyway(__func__, [&] {
        forbidInCapture("waiting");
        const Event& awaited = find<Event>(event);
        requireUncaptured(awaited);
        if (awaited.last)
            waitFor(awaited.last->moment);
    });
}

cudaError_t cudaEventElapsedTime(float* ms, cudaEvent_t start, cudaEvent_t end) {
    return serve(__func__, [&] {
        forbidInCapture("reading an event");
        const auto first = timeOf(find<Event>(start));
        *ms = std::chrono::duration<float, std::milli>(timeOf(find<Event>(end)) - first).count();
    });
}

} // extern "C"
} // namespace arenascope::stand_in
