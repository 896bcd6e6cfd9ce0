arenascope_gtest(soak arenascope::compile)
