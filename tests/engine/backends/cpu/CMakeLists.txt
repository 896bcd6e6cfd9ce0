arenascope_gtest(cpu arenascope::simd arenascope::verify)
arenascope_add_subdirectories()
