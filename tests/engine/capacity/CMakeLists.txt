arenascope_gtest(capacity arenascope::capacity)
