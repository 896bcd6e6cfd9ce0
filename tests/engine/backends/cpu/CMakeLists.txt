arenascope_gtest(cpu arenascope::runtime)
arenascope_add_subdirectories()
