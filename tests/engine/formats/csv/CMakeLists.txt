arenascope_gtest(csv arenascope::csv)
