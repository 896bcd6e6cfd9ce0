arenascope_gtest(seeded_fuzz arenascope::fuzz arenascope::measure arenascope::mxnet
    arenascope::vision)
