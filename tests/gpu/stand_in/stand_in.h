#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Controls what replaces CUDA, cuDNN and cuBLAS below the module. Calls go by NVIDIA's names.
// It serves them on a thread of its own, which a forked process lacks.

namespace arenascope::stand_in {

struct Machine {
    int driver = 13000; ///< 0 for none.
    int cards = 1;
    int capability = 86;
    std::size_t cardBytes = std::size_t{8} << 30;
    std::optional<int> cudnnsRuntime; ///< By default the toolkit's.
    bool convolves = true;            ///< Else cuDNN declines every engine.
    bool fuses = true;                ///< Else the libraries decline every fusion.
};

/// Starts afresh, as a new process would: no failure, poison, count or violation is left.
void reset(const Machine& machine = {});

/// The rules of the libraries that were broken since this was last called.
std::vector<std::string> takeViolations();

/// Memory, streams, events, graphs, handles and descriptors that were made and not yet destroyed.
std::int64_t liveObjects();
std::size_t bytesOnCard();

std::int64_t callsOf(std::string_view function);
/// Calls that made one of the objects above.
std::int64_t allocations();
/// Those, and algorithm searches, and each first sight of a kernel or of a library call's sizes.
std::int64_t preparations();

/// Of the calls that `allocations` counts, the one after `spared` more runs out of memory.
void failAllocation(std::int64_t spared);

enum class Fault { OutOfMemory, NotSupported, Internal, IllegalAddress };

/// Fails one call of `function`, or of any function if that is empty, after `spared` more.
/// An illegal address is sticky, as on a card. A wait or a release that fails still takes effect.
void failCall(std::string_view function, Fault fault, std::int64_t spared = 0);

/// Whether a failure was ordered and has not happened yet.
bool failurePending();

/// How many copies between host and card were in no order with some kernel on another stream.
std::int64_t overlappingCopies();

} // namespace arenascope::stand_in
