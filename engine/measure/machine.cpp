#include "engine/measure/machine.h"

#include "engine/core/system.h"

#include <sys/utsname.h>
#include <unistd.h>

#include <fstream>

namespace arenascope {
namespace {

std::optional<std::string> processorName() {
    std::ifstream cpuinfo("/proc/cpuinfo");
    for (std::string line; std::getline(cpuinfo, line);) {
        const std::size_t colon = line.find(": ");
        if (line.starts_with("model name") && colon != std::string::npos)
            return line.substr(colon + 2, line.find_last_not_of(' ') - colon - 1);
    }
    return std::nullopt;
}

} // namespace

Machine describeMachine() {
    utsname system{};
    uname(&system);
    return {
        .processor = processorName().value_or(system.machine),
        .cores = usableCores(),
        .memoryBytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE),
        .system = std::string(system.sysname) + " " + system.release + " " + system.machine,
        .version = ARENASCOPE_VERSION,
        .build = ARENASCOPE_BUILD,
        .engine = engineInfo(),
    };
}

} // namespace arenascope
