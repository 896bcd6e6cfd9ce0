arenascope_gtest(corpus arenascope::runtime nlohmann_json::nlohmann_json)
