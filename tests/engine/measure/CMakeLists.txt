arenascope_gtest(measure arenascope::measure arenascope::cpu)
