arenascope_gtest(core arenascope::core)
