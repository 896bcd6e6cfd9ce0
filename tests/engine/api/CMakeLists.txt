arenascope_gtest(api Arenascope::Engine arenascope::heap_hooks nlohmann_json::nlohmann_json)
