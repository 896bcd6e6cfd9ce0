#pragma once

// The instruction sets that our kernels are compiled for. This comes before any header of Highway.

#ifdef __clang_analyzer__
#define HWY_COMPILE_ONLY_STATIC
#else
// The portable kernels too where every machine has better ones, since tests compare them all.
#define HWY_COMPILE_ALL_ATTAINABLE
#endif
// Naming those to keep also leaves out the targets that newer versions of Highway add.
#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | HWY_NEON | HWY_EMU128 | HWY_SCALAR))

// Highway's emulated vectors give 0 for a division by zero, so the portable kernels are scalar.
#define HWY_BROKEN_EMU128 1
