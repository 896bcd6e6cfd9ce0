# Opens a file, chooses its sizes, and inspects it.
arenascope_library(load
    PUBLIC arenascope::graph
    PRIVATE arenascope::all_formats arenascope::cpu arenascope::passes nlohmann_json::nlohmann_json)
