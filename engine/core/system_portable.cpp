#include "engine/core/system.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

// For systems other than Linux, from POSIX alone. What that cannot tell is left unknown.

namespace arenascope {

int usableCores() {
    return allowedCores();
}

int defaultThreads() {
    return allowedCores();
}

int allowedCores() {
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

std::optional<double> quotaCores() {
    return std::nullopt;
}

std::optional<std::string> processorName() {
    return std::nullopt;
}

int currentCore() noexcept {
    return -1;
}

void leaveCore(int, int) noexcept {}

double othersProcessorSeconds() {
    return 0;
}

bool savesPower() {
    return false;
}

std::size_t availableMemory() {
    return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

std::size_t residentMemory() {
    return peakResidentMemory();
}

std::size_t peakResidentMemory() {
    rusage use{};
    getrusage(RUSAGE_SELF, &use);
    return use.ru_maxrss; // In bytes, on macOS.
}

void forgetPeakMemory() {}

void touchStack() noexcept {}

void touchCode() noexcept {}

std::filesystem::path engineFile() {
    Dl_info found{};
    return dladdr(reinterpret_cast<void*>(&engineFile), &found) != 0 ? found.dli_fname : "";
}

std::vector<std::string> loadedLibraries() {
    return {};
}

bool openPrivateSockets(std::array<int, 2>& ends) noexcept {
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        return false;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    return true;
}

void preferHugePages(void*, std::size_t) {}

} // namespace arenascope
