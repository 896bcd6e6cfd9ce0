arenascope_gtest(memory arenascope::csv arenascope::memory)
