#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace arenascope::simd {

/// An instruction set that the kernels are compiled for. On one machine, later ones are faster.
enum class Isa { Portable, Neon, Avx2, Avx512 };

/// "portable", "neon", "avx2" or "avx512".
std::string_view isaName(Isa isa) noexcept;
std::optional<Isa> isaNamed(std::string_view name) noexcept;

/// Those that this build has and this machine can run, best first. Never empty.
std::vector<Isa> availableIsas();

/// The best available one, up to the limit that `restrictIsa` or else ARENASCOPE_ISA sets.
Isa activeIsa() noexcept;

/// Instructions that only some of the processors with an instruction set have.
enum class Extension { None, AvxVnni, Avx512Vnni, Avx512Vbmi, Avx512Bf16, ArmDotProduct, ArmBf16 };

bool processorHas(Extension extension) noexcept;
/// Whether the limit allows it too. A limit of AVX2 means nothing more than AVX2.
bool mayUse(Extension extension) noexcept;

/// Limits later calls in the whole process; null restores the default. Weights that are already
/// packed keep their instruction set.
void restrictIsa(std::optional<Isa> widest) noexcept;

} // namespace arenascope::simd
