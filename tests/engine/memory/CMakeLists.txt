arenascope_gtest(memory arenascope::memory)
