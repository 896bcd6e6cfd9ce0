#pragma once

#include <cstddef>
#include <filesystem>

namespace arenascope {

/// The cores that this process may use: its affinity mask, capped by its control group's quota.
int usableCores();

/// Bytes that can be allocated without swapping, within the control group's limit.
std::size_t availableMemory();

/// The files of `resources/`, found beside the running program as `../share/arenascope`.
std::filesystem::path resourceFolder();

/// A hint: fewer TLB misses on large buffers.
void preferHugePages(void* pages, std::size_t bytes);

} // namespace arenascope
