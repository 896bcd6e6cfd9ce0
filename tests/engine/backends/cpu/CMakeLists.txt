arenascope_gtest(cpu arenascope::compile arenascope::simd)
arenascope_add_subdirectories()
