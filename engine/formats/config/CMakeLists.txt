arenascope_library(config PUBLIC arenascope::core nlohmann_json::nlohmann_json)
