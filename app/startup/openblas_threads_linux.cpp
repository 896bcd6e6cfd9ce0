// While it loads, OpenBLAS starts a thread for each core that it may use, each with a buffer of up
// to 128 MiB. We never give them work, and under a cluster's limits they end or hang the process
// before `main`. So the libraries load while the process may use only one core.

#include <sched.h>

namespace {

cpu_set_t coresAtStart;
bool isNarrowed = false;

void narrowToOneCore() {
    const int core = sched_getcpu();
    if (core < 0 || sched_getaffinity(0, sizeof coresAtStart, &coresAtStart) != 0)
        return;
    cpu_set_t one{};
    CPU_SET(core, &one);
    isNarrowed = sched_setaffinity(0, sizeof one, &one) == 0;
}

/// After every library's constructors, and before any other of ours.
[[gnu::constructor(101)]] void widenAgain() {
    if (isNarrowed)
        sched_setaffinity(0, sizeof coresAtStart, &coresAtStart);
}

[[gnu::used, gnu::section(".preinit_array")]] void (*const kBeforeLibraries)() = narrowToOneCore;

} // namespace
