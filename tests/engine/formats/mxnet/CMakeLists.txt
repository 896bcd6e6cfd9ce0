arenascope_gtest(mxnet arenascope::mxnet arenascope::runtime nlohmann_json::nlohmann_json)
