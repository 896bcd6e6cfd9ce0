arenascope_gtest(measure arenascope::results arenascope::cpu)
