#include "engine/core/system_files.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

namespace arenascope {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kCoresFolder = "sys/devices/system/cpu";

/// From a file such as "0-3,8".
std::set<int> coreListIn(const fs::path& file) {
    std::set<int> ids;
    std::ifstream stream(file);
    for (int first = 0; stream >> first; stream.ignore()) {
        int last = first;
        if (stream.peek() == '-')
            stream.ignore() >> last;
        for (int id = first; id <= last; ++id)
            ids.insert(id);
    }
    return ids;
}

fs::path folderOfCore(const fs::path& root, int id) {
    return root / kCoresFolder / ("cpu" + std::to_string(id));
}

/// The slowest class of cores by the rating in each one's `file`, if it is well behind the fastest.
/// A middle class stays, or a chip with one prime core would get one thread.
std::set<int> slowestClass(const fs::path& root, const std::set<int>& ids, const char* file) {
    constexpr double kWellBehind = 0.8;
    constexpr double kSameClass = 1.1;
    std::multimap<double, int> ratings;
    for (const int id : ids)
        if (const auto rating = numberIn(folderOfCore(root, id) / file); rating > 0)
            ratings.emplace(static_cast<double>(*rating), id);
    std::set<int> slowest;
    for (const auto& [rating, id] : ratings)
        if (rating <= kSameClass * ratings.begin()->first &&
            ratings.begin()->first < kWellBehind * ratings.rbegin()->first)
            slowest.insert(id);
    return slowest;
}

std::set<int> efficiencyCores(const fs::path& root, std::set<int> ids) {
    // Only Intel's hybrid processors have this list.
    if (const std::set<int> fast = coreListIn(root / "sys/devices/cpu_core/cpus"); !fast.empty()) {
        std::erase_if(ids, [&](int id) { return fast.contains(id); });
        return ids;
    }
    std::set<int> slowest = slowestClass(root, ids, "cpu_capacity");
    return slowest.empty() ? slowestClass(root, ids, "cpufreq/cpuinfo_max_freq") : slowest;
}

std::string withoutPadding(const std::string& text) {
    constexpr std::string_view kPadding(" \t\0", 3); // The device tree ends a text with a zero.
    const std::size_t first = text.find_first_not_of(kPadding);
    return first == std::string::npos
               ? ""
               : text.substr(first, text.find_last_not_of(kPadding) + 1 - first);
}

std::string firstLineIn(const fs::path& file) {
    std::string line;
    std::ifstream stream(file);
    std::getline(stream, line);
    return withoutPadding(line);
}

/// A core's design does not tell the chip: Graviton 2 and Ampere Altra have the same one. So the
/// top frequency and the board follow, where they are known.
std::string armName(const fs::path& root, const std::set<std::string>& designs) {
    std::string name = fmt::format("Arm {}", fmt::join(designs, " + "));
    std::int64_t kilohertz = 0;
    for (const int id : coreListIn(root / kCoresFolder / "present"))
        kilohertz = std::max(
            kilohertz, numberIn(folderOfCore(root, id) / "cpufreq/cpuinfo_max_freq").value_or(0));
    if (kilohertz > 0)
        name += fmt::format(" @ {} MHz", kilohertz / 1000);
    for (const char* file : {"sys/firmware/devicetree/base/model", "sys/class/dmi/id/product_name"})
        if (const std::string board = firstLineIn(root / file); !board.empty())
            return fmt::format("{} ({})", name, board);
    return name;
}

} // namespace

std::vector<LogicalCore> readTopology(const fs::path& root) {
    const std::set<int> ids = coreListIn(root / kCoresFolder / "present");
    const std::set<int> efficient = efficiencyCores(root, ids);
    std::vector<LogicalCore> cores;
    cores.reserve(ids.size());
    for (const int id : ids) {
        const auto first = numberIn(folderOfCore(root, id) / "topology/thread_siblings_list");
        cores.push_back({id, static_cast<int>(first.value_or(id)), efficient.contains(id)});
    }
    return cores;
}

int threadsFor(std::span<const LogicalCore> topology, std::span<const int> allowed,
               std::optional<double> quota) {
    std::set<int> fast;
    std::set<int> efficient;
    for (const int id : allowed) {
        const auto found = std::ranges::find(topology, id, &LogicalCore::id);
        const LogicalCore core = found != topology.end() ? *found : LogicalCore{id, id};
        (core.isEfficiencyCore ? efficient : fast).insert(core.physicalCore);
    }
    const auto cores = static_cast<double>((fast.empty() ? efficient : fast).size());
    // Rounded down: once the quota is spent, every thread waits for the next period.
    return std::max(static_cast<int>(std::min(cores, quota.value_or(cores))), 1);
}

std::optional<std::string> readProcessorName(const fs::path& root) {
    std::map<std::string, std::string> fields;
    std::set<std::string> armDesigns;
    std::ifstream cpuinfo(root / "proc/cpuinfo");
    for (std::string line; std::getline(cpuinfo, line);) {
        const std::size_t colon = line.find(':');
        if (colon == std::string::npos)
            continue;
        const std::string key = withoutPadding(line.substr(0, colon));
        fields[key] = withoutPadding(line.substr(colon + 1));
        if (key == "CPU part")
            armDesigns.insert(fields["CPU implementer"] + ':' + fields[key]);
    }
    // Where Arm has a model name, it is that of the architecture, such as "ARMv8 Processor".
    if (!armDesigns.empty())
        return armName(root, armDesigns);
    for (const char* key : {"model name", "cpu", "uarch"}) // Those of x86, POWER and RISC-V.
        if (!fields[key].empty())
            return fields[key];
    return std::nullopt;
}

} // namespace arenascope
