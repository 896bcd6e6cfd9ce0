#include "engine/backends/cpu/simd/isa.h"

#include "engine/backends/cpu/simd/kernels.h"

#include <atomic>
#include <cstdlib>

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

std::atomic<const Kernels*>& chosenKernels() noexcept {
    static std::atomic<const Kernels*> chosen{bestKernelsUpTo(widestIsaByDefault())};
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

void restrictIsa(std::optional<Isa> widest) noexcept {
    chosenKernels() = bestKernelsUpTo(widest.value_or(widestIsaByDefault()));
}

} // namespace arenascope::simd
