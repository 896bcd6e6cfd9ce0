arenascope_gtest(graph arenascope::graph)
