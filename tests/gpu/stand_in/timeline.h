#pragma once

#include "tests/gpu/stand_in/work.h"

// Work runs as late as CUDA allows: only when the host waits for it, or for what must follow it.
// Until then it is pending, and races with any other pending work that it is in no order with.

namespace arenascope::stand_in {

/// A vector clock: for each stream, how many of its pieces of work come before some moment.
using Clock = std::map<const void*, std::int64_t>;

struct Capture {
    int thread = 0;
    cudaStreamCaptureMode mode{};
    bool spoiled = false;
    std::vector<Work> work;
};

struct Stream {
    int card = 0;
    Clock clock;
};

/// Refuses the legacy default stream, which would order everything and cannot be captured.
Stream& findStream(cudaStream_t stream);

/// By their streams.
std::map<cudaStream_t, Capture>& captures();
/// What an error does to this thread's captures.
void spoilCaptures();
void forbidInCapture(std::string_view deed);

/// Queues the work, or notes it in the stream's capture.
void submit(cudaStream_t stream, Work work);
/// Runs all that comes before this moment.
void waitFor(const Clock& moment);
/// Gives the name of a call whose work on the block was pending, if there was one.
std::string_view finishWorkOn(const Block& block);
void abandonWork();

/// What a library's handle holds.
struct Binding {
    int card = ledger().caller().card;
    cudaStream_t stream = nullptr;
    std::set<std::vector<std::int64_t>> knownSizes;

    /// At the first sight of some sizes, a library builds a plan or loads a kernel.
    void submit(const std::vector<std::int64_t>& sizes, Work work);
};

} // namespace arenascope::stand_in
