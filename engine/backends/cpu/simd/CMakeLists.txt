arenascope_library(simd PUBLIC arenascope::core PRIVATE hwy::hwy)

# Highway includes this file once more for each instruction set.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# On Arm, GCC's early scheduling hoists loads until a tile no longer fits in the registers.
set_source_files_properties(kernels.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-schedule-insns>)
