arenascope_gtest(corpus arenascope::compile nlohmann_json::nlohmann_json)
