arenascope_gtest(runtime arenascope::runtime)
