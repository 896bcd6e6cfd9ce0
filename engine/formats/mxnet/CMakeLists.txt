arenascope_library(mxnet FOLDERS rules
    PUBLIC arenascope::graph
    PRIVATE arenascope::npy nlohmann_json::nlohmann_json)
