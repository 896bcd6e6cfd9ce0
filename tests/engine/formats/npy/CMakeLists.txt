arenascope_gtest(npy arenascope::npy)
