#include "engine/core/system.h"
#include "engine/core/system_files.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/times.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <thread>
#include <vector>

#ifndef MADV_POPULATE_READ // glibc has them from 2.35 on.
#define MADV_POPULATE_READ 22
#define MADV_POPULATE_WRITE 23
#endif

namespace arenascope {
namespace {

namespace fs = std::filesystem;

std::vector<int> allowedCoreIds() {
    cpu_set_t mask;
    const bool known = sched_getaffinity(0, sizeof mask, &mask) == 0;
    const int end = known ? CPU_SETSIZE : static_cast<int>(std::thread::hardware_concurrency());
    std::vector<int> ids;
    for (int id = 0; id < end; ++id)
        if (!known || CPU_ISSET(id, &mask))
            ids.push_back(id);
    return ids;
}

bool runsMayUse(const dl_phdr_info& object, std::span<const ElfW(Phdr)> segments) {
    const std::string_view path = object.dlpi_name;
    const std::string_view name = path.substr(path.rfind('/') + 1);
    const auto engine = reinterpret_cast<std::uintptr_t>(&touchCode) - object.dlpi_addr;
    return name.starts_with("libc.so") || name.starts_with("libm.so") ||
           name.starts_with("libpthread.so") || name.starts_with("libstdc++") ||
           name.starts_with("linux-vdso.so") ||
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
    const double allowed = allowedCores();
    const double cores = std::ceil(std::min(allowed, quotaCores().value_or(allowed)));
    return std::max(static_cast<int>(cores), 1);
}

int defaultThreads() {
    static const std::vector<LogicalCore> topology = readTopology("/");
    return threadsFor(topology, allowedCoreIds(), quotaCores());
}

int allowedCores() {
    return static_cast<int>(allowedCoreIds().size());
}

std::optional<double> quotaCores() {
    return readCpuQuota("/");
}

std::optional<std::string> processorName() {
    return readProcessorName("/");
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
    return readAvailableMemory("/");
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

bool openPrivateSockets(std::array<int, 2>& ends) noexcept {
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0;
}

void preferHugePages(void* pages, std::size_t bytes) {
    madvise(pages, bytes, MADV_HUGEPAGE);
}

} // namespace arenascope
