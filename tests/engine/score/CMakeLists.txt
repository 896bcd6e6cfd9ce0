arenascope_gtest(score arenascope::score nlohmann_json::nlohmann_json)
