arenascope_library(simd PUBLIC arenascope::core PRIVATE hwy::hwy)

# Highway includes this file once more for each instruction set.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
