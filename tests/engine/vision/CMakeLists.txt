arenascope_gtest(vision arenascope::vision)
