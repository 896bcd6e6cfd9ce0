arenascope_library(safetensors
    PUBLIC arenascope::graph
    PRIVATE arenascope::config arenascope::samples nlohmann_json::nlohmann_json)
