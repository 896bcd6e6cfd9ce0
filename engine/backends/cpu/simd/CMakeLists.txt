arenascope_library(simd PUBLIC arenascope::core PRIVATE hwy::hwy)

# Highway includes these files once more for each instruction set.
set(loops kernels.cpp bf16_kernels.cpp code_kernels.cpp low_bit_kernels.cpp)
set_source_files_properties(${loops} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# A fused multiply-add rounds differently, and not every processor has one.
set_property(SOURCE code_kernels.cpp APPEND PROPERTY COMPILE_OPTIONS -ffp-contract=off)

# On Arm, GCC's early scheduling hoists loads until a tile no longer fits in the registers.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64")
    set_property(SOURCE ${loops} APPEND PROPERTY COMPILE_OPTIONS -fno-schedule-insns)
    # clang-tidy reads these flags too, and does not have that one.
    target_compile_options(arenascope_simd PRIVATE -Wno-ignored-optimization-argument)
endif()

# With every check in these unrolled loops, Clang takes many minutes. AddressSanitizer's stay.
if(ARENASCOPE_SANITIZERS MATCHES "fuzzer")
    set_property(SOURCE ${loops} APPEND PROPERTY
        COMPILE_OPTIONS -fno-sanitize=undefined,fuzzer-no-link)
endif()

# Unoptimised, Highway's wrappers make a debug build a hundred times slower.
target_compile_options(arenascope_simd PRIVATE $<$<CONFIG:Debug>:-O2>)
# The precompiled headers are for other flags than these and than those of each instruction set.
set_target_properties(arenascope_simd PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
