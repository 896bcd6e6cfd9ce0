add_subdirectory(simd)
arenascope_library(cpu FOLDERS portable tuned
    PUBLIC arenascope::backend
    PRIVATE arenascope::passes arenascope::simd PkgConfig::OpenBLAS)
target_compile_definitions(arenascope_cpu PRIVATE ARENASCOPE_HIGHWAY_VERSION="${hwy_VERSION}")

# At -O2, GCC leaves a loop scalar unless it knows the length.
target_compile_options(arenascope_cpu PRIVATE -ftree-vectorize)
