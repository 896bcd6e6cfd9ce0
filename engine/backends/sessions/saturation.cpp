#include "engine/backends/sessions/saturation.h"

#include <array>

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace arenascope::sessions {

bool processorSaturatesProducts() {
#ifdef __x86_64__
    const auto features = [](unsigned subleaf) {
        std::array<unsigned, 4> r{};
        __get_cpuid_count(7, subleaf, r.data(), &r[1], &r[2], &r[3]);
        return r;
    };
    return (features(0)[2] & bit_AVX512VNNI) == 0 && (features(1)[0] & bit_AVXVNNI) == 0;
#else
    return false;
#endif
}

} // namespace arenascope::sessions
