#include "engine/core/system_files.h"

#include <algorithm>
#include <fstream>
#include <limits>

namespace arenascope {
namespace {

namespace fs = std::filesystem;

/// The number after `key` in a file of "key number" lines.
std::optional<std::int64_t> fieldIn(const fs::path& file, std::string_view key) {
    std::ifstream stream(file);
    std::string name;
    for (std::int64_t number = 0; stream >> name >> number;) {
        if (name == key)
            return number;
        stream.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    }
    return std::nullopt;
}

/// This process's control group and those above it, whose limits all apply.
std::vector<fs::path> controlGroups(const fs::path& root, const std::string& version1Controller) {
    const fs::path top = root / "sys/fs/cgroup";
    std::vector<fs::path> groups{top, top / version1Controller};
    std::ifstream membership(root / "proc/self/cgroup");
    for (std::string line; std::getline(membership, line);) {
        const std::size_t pathStart = line.find(":/");
        const bool unified = line.starts_with("0::");
        if (pathStart == std::string::npos ||
            (!unified && line.find(version1Controller) > pathStart))
            continue;
        fs::path group = unified ? top : top / version1Controller;
        for (const fs::path& part : fs::path(line.substr(pathStart + 2)))
            groups.push_back(group /= part);
    }
    return groups;
}

std::optional<double> coresOfQuota(const fs::path& group) {
    auto quota = numberIn(group / "cpu.max");
    auto period = numberIn(group / "cpu.max", 1);
    if (!quota) {
        quota = numberIn(group / "cpu.cfs_quota_us");
        period = numberIn(group / "cpu.cfs_period_us");
    }
    if (!quota || !period || *period == 0)
        return std::nullopt;
    return static_cast<double>(*quota) / static_cast<double>(*period);
}

std::int64_t memoryLeftIn(const fs::path& group) {
    std::int64_t limit = INT64_MAX;
    // Past memory.high a process is not killed, but it is slowed to a crawl.
    for (const char* file : {"memory.max", "memory.high", "memory.limit_in_bytes"})
        limit = std::min(limit, numberIn(group / file).value_or(limit));
    if (limit == INT64_MAX)
        return limit;
    auto used = fieldIn(group / "memory.stat", "anon"); // The file cache gives way.
    if (!used)
        used = fieldIn(group / "memory.stat", "total_rss");
    return std::max<std::int64_t>(limit - used.value_or(0), 0);
}

} // namespace

std::optional<std::int64_t> numberIn(const fs::path& file, int position) {
    std::ifstream stream(file);
    std::int64_t number = -1;
    for (int i = 0; i <= position; ++i)
        stream >> number;
    return stream && number >= 0 ? std::optional(number) : std::nullopt;
}

std::optional<double> readCpuQuota(const fs::path& root) {
    std::optional<double> least;
    for (const fs::path& group : controlGroups(root, "cpu"))
        if (const auto cores = coresOfQuota(group); cores && (!least || *cores < *least))
            least = cores;
    return least;
}

std::int64_t readAvailableMemory(const fs::path& root) {
    const auto kibibytes = fieldIn(root / "proc/meminfo", "MemAvailable:");
    std::int64_t bytes = kibibytes ? *kibibytes * 1024 : INT64_MAX;
    for (const fs::path& group : controlGroups(root, "memory"))
        bytes = std::min(bytes, memoryLeftIn(group));
    return bytes;
}

} // namespace arenascope
