#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// What the engine asks of the operating system: system_linux.cpp, or else system_portable.cpp.

namespace arenascope {

/// The logical cores that this process may use: its affinity mask, capped by its control group's
/// quota, rounded up.
int usableCores();
/// One for each physical performance core in the affinity mask, and no more than the quota can
/// keep running.
int defaultThreads();

/// Those of the affinity mask alone.
int allowedCores();
/// The control group's quota.
std::optional<double> quotaCores();

/// Its marketing name, or where it has none, as on Arm, what tells it from others.
std::optional<std::string> processorName();

/// The one that this thread runs on now; negative if that is unknown.
int currentCore() noexcept;
/// Moves this thread elsewhere if it is on `core` and may use at least `threads` cores.
void leaveCore(int core, int threads) noexcept;

/// A running total of what other programs and the hypervisor have taken of the allowed cores.
/// Children that have ended count as this program.
double othersProcessorSeconds();

/// Whether the frequency governor or the platform's profile puts energy before speed.
bool savesPower();

/// Bytes that can be allocated without swapping, within the control group's limits.
std::size_t availableMemory();

/// Bytes of this process that are in memory now, its code and its libraries' included.
std::size_t residentMemory();
/// The most that they have been, since the start or since it was forgotten.
std::size_t peakResidentMemory();
void forgetPeakMemory();

/// Touches as much of this thread's stack as a run may use, so that the run faults on none of it.
void touchStack() noexcept;

/// The same for the code and static data of the engine, and of the C and C++ libraries.
void touchCode() noexcept;

/// The program or the library that holds this code.
std::filesystem::path engineFile();
/// The folder above that file's, which has our `bin`, `lib` and `share`.
std::filesystem::path installPrefix();
/// The files of `resources/`.
std::filesystem::path resourceFolder();

std::vector<std::string> loadedLibraries();

/// A connected pair, which other programs do not inherit. On failure, `errno` says why.
bool openPrivateSockets(std::array<int, 2>& ends) noexcept;

/// A hint: fewer TLB misses on large buffers.
void preferHugePages(void* pages, std::size_t bytes);

} // namespace arenascope
