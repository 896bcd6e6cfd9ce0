arenascope_gtest(mxnet arenascope::mxnet arenascope::compile nlohmann_json::nlohmann_json)
