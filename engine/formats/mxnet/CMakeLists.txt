arenascope_library(mxnet FOLDERS rules
    PUBLIC arenascope::graph
    PRIVATE arenascope::npy nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
target_include_directories(arenascope_mxnet SYSTEM PRIVATE "${LIBZIP_INCLUDE_DIR}")
