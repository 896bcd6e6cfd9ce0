#include "engine/core/system.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/times.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <thread>
#include <vector>

namespace arenascope {
namespace {

namespace fs = std::filesystem;

/// Null also for "max" and -1, the two spellings of "no limit".
std::optional<std::int64_t> numberIn(const fs::path& file, int position = 0) {
    std::ifstream stream(file);
    std::int64_t number = -1;
    for (int i = 0; i <= position; ++i)
        stream >> number;
    return stream && number >= 0 ? std::optional(number) : std::nullopt;
}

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
std::vector<fs::path> controlGroups(const std::string& version1Controller) {
    const fs::path root = "/sys/fs/cgroup";
    std::vector<fs::path> groups{root, root / version1Controller};
    std::ifstream membership("/proc/self/cgroup");
    for (std::string line; std::getline(membership, line);) {
        const std::size_t pathStart = line.find(":/");
        const bool unified = line.starts_with("0::");
        if (pathStart == std::string::npos ||
            (!unified && line.find(version1Controller) > pathStart))
            continue;
        fs::path group = unified ? root : root / version1Controller;
        for (const fs::path& part : fs::path(line.substr(pathStart + 2)))
            groups.push_back(group /= part);
    }
    return groups;
}

std::optional<std::int64_t> coresOfQuota(const fs::path& group) {
    auto quota = numberIn(group / "cpu.max");
    auto period = numberIn(group / "cpu.max", 1);
    if (!quota) {
        quota = numberIn(group / "cpu.cfs_quota_us");
        period = numberIn(group / "cpu.cfs_period_us");
    }
    if (!quota || !period || *period == 0)
        return std::nullopt;
    return (*quota + *period - 1) / *period;
}

std::optional<std::int64_t> memoryLeftIn(const fs::path& group) {
    auto limit = numberIn(group / "memory.max");
    auto used = fieldIn(group / "memory.stat", "anon"); // The file cache gives way.
    if (!limit) {
        limit = numberIn(group / "memory.limit_in_bytes");
        used = fieldIn(group / "memory.stat", "total_rss");
    }
    if (!limit)
        return std::nullopt;
    return std::max<std::int64_t>(*limit - used.value_or(0), 0);
}

bool runsMayUse(const dl_phdr_info& object, std::span<const ElfW(Phdr)> segments) {
    const std::string_view path = object.dlpi_name;
    const std::string_view name = path.substr(path.rfind('/') + 1);
    const auto engine = reinterpret_cast<std::uintptr_t>(&touchCode) - object.dlpi_addr;
    return name.starts_with("libc.so") || name.starts_with("libm.so") ||
           name.starts_with("libstdc++.so") || name.starts_with("linux-vdso.so") ||
           std::ranges::any_of(segments, [&](const auto& segment) {
               return segment.p_type == PT_LOAD && engine - segment.p_vaddr < segment.p_memsz;
           });
}

/// Linux before 5.14 refuses, and then the first run faults.
void populate(std::uintptr_t begin, std::uintptr_t end, int advice) {
    begin -= begin % sysconf(_SC_PAGESIZE);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
    madvise(reinterpret_cast<void*>(begin), end - begin, advice);
}

int touchObject(dl_phdr_info* object, std::size_t, void*) {
    const std::span segments(object->dlpi_phdr, object->dlpi_phnum);
    if (!runsMayUse(*object, segments))
        return 0;
    for (const auto& segment : segments) {
        if (segment.p_type != PT_LOAD)
            continue;
        const std::uintptr_t begin = object->dlpi_addr + segment.p_vaddr;
        populate(begin, begin + segment.p_filesz, MADV_POPULATE_READ);
        if (segment.p_memsz > segment.p_filesz) // Variables that start as zeros.
            populate(begin + segment.p_filesz, begin + segment.p_memsz, MADV_POPULATE_WRITE);
    }
    return 0;
}

} // namespace

int usableCores() {
    return std::max(std::min(allowedCores(), quotaCores().value_or(INT32_MAX)), 1);
}

int allowedCores() {
    cpu_set_t mask;
    return sched_getaffinity(0, sizeof mask, &mask) == 0
               ? CPU_COUNT(&mask)
               : static_cast<int>(std::thread::hardware_concurrency());
}

std::optional<int> quotaCores() {
    std::optional<int> least;
    for (const fs::path& group : controlGroups("cpu"))
        if (const auto cores = coresOfQuota(group); cores && *cores < least.value_or(INT32_MAX))
            least = static_cast<int>(*cores);
    return least;
}

std::optional<std::string> processorName() {
    std::ifstream cpuinfo("/proc/cpuinfo");
    for (std::string line; std::getline(cpuinfo, line);) {
        const std::size_t colon = line.find(": ");
        if (line.starts_with("model name") && colon != std::string::npos)
            return line.substr(colon + 2, line.find_last_not_of(' ') - colon - 1);
    }
    return std::nullopt;
}

int currentCore() noexcept {
    return sched_getcpu();
}

void leaveCore(int core, int threads) noexcept {
    cpu_set_t allowed;
    if (core < 0 || core != currentCore() || sched_getaffinity(0, sizeof allowed, &allowed) != 0 ||
        CPU_COUNT(&allowed) < threads)
        return;
    cpu_set_t others = allowed;
    CPU_CLR(core, &others);
    sched_setaffinity(0, sizeof others, &others);
    sched_setaffinity(0, sizeof allowed, &allowed);
}

double othersProcessorSeconds() {
    cpu_set_t mask{};
    sched_getaffinity(0, sizeof mask, &mask);
    std::int64_t ticks = 0;
    std::ifstream stat("/proc/stat");
    stat.ignore(std::numeric_limits<std::streamsize>::max(), '\n'); // The total of all cores.
    for (std::string name; stat >> name && name.starts_with("cpu");) {
        std::array<std::int64_t, 8> spent{};
        for (std::int64_t& field : spent)
            stat >> field;
        stat.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        const auto [user, nice, system, idle, waiting, irq, softIrq, stolen] = spent;
        if (CPU_ISSET(std::strtoul(name.c_str() + 3, nullptr, 10), &mask))
            ticks += user + nice + system + irq + softIrq + stolen;
    }
    tms own{};
    times(&own);
    ticks -= own.tms_utime + own.tms_stime + own.tms_cutime + own.tms_cstime;
    return static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

bool savesPower() {
    const auto wordIn = [](const fs::path& file) {
        std::string word;
        std::ifstream(file) >> word;
        return word;
    };
    const fs::path policy = "/sys/devices/system/cpu/cpu0/cpufreq";
    // Where the processor picks its own frequency, its usual governor is named "powersave" too.
    const std::string preference = wordIn(policy / "energy_performance_preference");
    return wordIn("/sys/firmware/acpi/platform_profile") == "low-power" ||
           (preference.empty() ? wordIn(policy / "scaling_governor") == "powersave"
                               : preference.ends_with("power"));
}

std::size_t availableMemory() {
    const auto kibibytes = fieldIn("/proc/meminfo", "MemAvailable:");
    std::int64_t bytes = kibibytes ? *kibibytes * 1024 : INT64_MAX;
    for (const fs::path& group : controlGroups("memory"))
        bytes = std::min(bytes, memoryLeftIn(group).value_or(bytes));
    return bytes;
}

std::size_t residentMemory() {
    return numberIn("/proc/self/statm", 1).value_or(0) * sysconf(_SC_PAGESIZE);
}

std::size_t peakResidentMemory() {
    std::ifstream status("/proc/self/status");
    std::size_t kibibytes = 0;
    for (std::string word; kibibytes == 0 && status >> word;)
        if (word == "VmHWM:")
            status >> kibibytes;
    return kibibytes * 1024;
}

void forgetPeakMemory() {
    std::ofstream("/proc/self/clear_refs") << "5"; // As proc(5) documents.
}

[[gnu::noinline]] void touchStack() noexcept {
    constexpr std::size_t kSmallestPage = 4096;
    std::array<volatile char, 24 * kSmallestPage> stack;
    for (std::size_t end = stack.size(); end > 0; end -= kSmallestPage)
        stack[end - 1] = 0;
}

void touchCode() noexcept {
    [[maybe_unused]] static const int once = dl_iterate_phdr(touchObject, nullptr);
}

fs::path engineFile() {
    Dl_info ignored{};
    link_map* object = nullptr;
    dladdr1(reinterpret_cast<void*>(&engineFile), &ignored, reinterpret_cast<void**>(&object),
            RTLD_DL_LINKMAP);
    std::error_code unreadable;
    return object != nullptr && *object->l_name != '\0'
               ? fs::path(object->l_name)
               : fs::read_symlink("/proc/self/exe", unreadable);
}

std::vector<std::string> loadedLibraries() {
    std::vector<std::string> files;
    dl_iterate_phdr(
        [](dl_phdr_info* file, std::size_t, void* list) {
            static_cast<std::vector<std::string>*>(list)->emplace_back(file->dlpi_name);
            return 0;
        },
        &files);
    return files;
}

bool openPrivatePipe(std::array<int, 2>& ends) noexcept {
    return pipe2(ends.data(), O_CLOEXEC) == 0;
}

void preferHugePages(void* pages, std::size_t bytes) {
    madvise(pages, bytes, MADV_HUGEPAGE);
}

} // namespace arenascope
