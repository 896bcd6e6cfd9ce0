arenascope_gtest(soak arenascope::runtime)
