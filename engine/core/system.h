#pragma once

#include <cstddef>

namespace arenascope {

/// The cores that this process may use: its affinity mask, capped by its control group's quota.
int usableCores();

/// Bytes that can be allocated without swapping, within the control group's limit.
std::size_t availableMemory();

/// A hint: fewer TLB misses on large buffers.
void preferHugePages(void* pages, std::size_t bytes);

} // namespace arenascope
