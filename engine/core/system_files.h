#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

// What Linux says in /proc and /sys. `root` is the folder that holds them: "/", except in a test.

namespace arenascope {

/// Null also for "max" and -1, the two spellings of "no limit".
std::optional<std::int64_t> numberIn(const std::filesystem::path& file, int position = 0);

/// The least CPU quota of this process's control groups, in cores.
std::optional<double> readCpuQuota(const std::filesystem::path& root);
/// Bytes that can be allocated before the machine swaps, or a control group throttles or kills.
std::int64_t readAvailableMemory(const std::filesystem::path& root);

struct LogicalCore {
    int id = 0;
    int physicalCore = 0; ///< The lowest id among its SMT siblings.
    bool isEfficiencyCore = false;
};

std::vector<LogicalCore> readTopology(const std::filesystem::path& root);
/// The physical performance cores among the `allowed` ids, or all physical ones if there is none,
/// within `quota`. A core that `topology` lacks counts as one of its own.
int threadsFor(std::span<const LogicalCore> topology, std::span<const int> allowed,
               std::optional<double> quota);

std::optional<std::string> readProcessorName(const std::filesystem::path& root);

} // namespace arenascope
