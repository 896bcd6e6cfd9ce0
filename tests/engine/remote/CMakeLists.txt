arenascope_gtest(remote arenascope::remote)
