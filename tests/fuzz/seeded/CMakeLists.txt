arenascope_gtest(seeded_fuzz arenascope::fuzz arenascope::mxnet arenascope::results
    arenascope::vision)
