#include "engine/backends/cpu/simd/core_model.h"

#include <unistd.h>

namespace arenascope::simd {

const CoreModel& coreModel() noexcept {
    static const CoreModel model = [] {
        CoreModel found;
#ifdef _SC_LEVEL2_CACHE_SIZE
        if (const Index bytes = sysconf(_SC_LEVEL1_DCACHE_SIZE); bytes > 0)
            found.firstCache = bytes / Index{sizeof(float)};
        if (const Index bytes = sysconf(_SC_LEVEL2_CACHE_SIZE); bytes > 0)
            found.secondCache = bytes / Index{sizeof(float)};
#endif
        return found;
    }();
    return model;
}

} // namespace arenascope::simd
