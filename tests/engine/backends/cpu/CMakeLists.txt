arenascope_gtest(cpu arenascope::compile)
arenascope_add_subdirectories()
