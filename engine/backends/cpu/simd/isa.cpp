#include "engine/backends/cpu/simd/isa.h"

#include "engine/backends/cpu/simd/kernels.h"

#include <atomic>
#include <cstdlib>

#if defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

namespace arenascope::simd {
namespace {

constexpr std::array kIsasBestFirst{Isa::Avx512, Isa::Avx2, Isa::Neon, Isa::Portable};

const Kernels* bestKernelsUpTo(Isa widest) noexcept {
    for (const Isa isa : kIsasBestFirst)
        if (isa <= widest && kernelsFor(isa) != nullptr)
            return kernelsFor(isa);
    return kernelsFor(Isa::Portable);
}

Isa widestIsaByDefault() noexcept {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the engine never changes the environment.
    const char* name = std::getenv("ARENASCOPE_ISA");
    return isaNamed(name != nullptr ? name : "").value_or(kIsasBestFirst.front());
}

std::atomic<Isa>& isaLimit() noexcept {
    static std::atomic<Isa> limit{widestIsaByDefault()};
    return limit;
}

std::atomic<const Kernels*>& chosenKernels() noexcept {
    static std::atomic<const Kernels*> chosen{bestKernelsUpTo(isaLimit())};
    return chosen;
}

} // namespace

std::string_view isaName(Isa isa) noexcept {
    switch (isa) {
    case Isa::Avx512: return "avx512";
    case Isa::Avx2: return "avx2";
    case Isa::Neon: return "neon";
    case Isa::Portable: break;
    }
    return "portable";
}

std::optional<Isa> isaNamed(std::string_view name) noexcept {
    for (const Isa isa : kIsasBestFirst)
        if (isaName(isa) == name)
            return isa;
    return std::nullopt;
}

std::vector<Isa> availableIsas() {
    std::vector<Isa> available;
    for (const Isa isa : kIsasBestFirst)
        if (kernelsFor(isa) != nullptr)
            available.push_back(isa);
    return available;
}

const Kernels& activeKernels() noexcept {
    return *chosenKernels().load(std::memory_order_relaxed);
}

Isa activeIsa() noexcept {
    return activeKernels().isa;
}

bool processorHas(Extension extension) noexcept {
    switch (extension) {
#ifdef __x86_64__
    case Extension::AvxVnni: return __builtin_cpu_supports("avxvnni");
    case Extension::Avx512Vnni: return __builtin_cpu_supports("avx512vnni");
    case Extension::Avx512Vbmi: return __builtin_cpu_supports("avx512vbmi");
    case Extension::Avx512Bf16: return __builtin_cpu_supports("avx512bf16");
#elif defined(__aarch64__) && defined(__linux__)
    case Extension::ArmDotProduct: return (getauxval(AT_HWCAP) & HWCAP_ASIMDDP) != 0;
    case Extension::ArmBf16: return (getauxval(AT_HWCAP2) & HWCAP2_BF16) != 0;
#elif defined(__ARM_FEATURE_DOTPROD)
    case Extension::ArmDotProduct: return true;
#endif
    default: return extension == Extension::None;
    }
}

bool mayUse(Extension extension) noexcept {
    return extension == Extension::None || (isaLimit() != Isa::Avx2 && processorHas(extension));
}

void restrictIsa(std::optional<Isa> widest) noexcept {
    isaLimit() = widest.value_or(widestIsaByDefault());
    chosenKernels() = bestKernelsUpTo(isaLimit());
}

} // namespace arenascope::simd
