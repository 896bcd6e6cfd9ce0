arenascope_gtest(measure arenascope::measure)
