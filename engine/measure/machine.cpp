#include "engine/measure/machine.h"

#include "engine/core/system.h"

#include <sys/utsname.h>
#include <unistd.h>

namespace arenascope {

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
