# libcurl brings some thirty libraries with it, so it is loaded on first use, and not linked.
find_package(CURL REQUIRED)

arenascope_library(hub
    PUBLIC arenascope::core
    PRIVATE arenascope::onnx arenascope::safetensors fmt::fmt nlohmann_json::nlohmann_json
            ${CMAKE_DL_LIBS})
target_include_directories(arenascope_hub SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})
target_compile_definitions(arenascope_hub PRIVATE ARENASCOPE_VERSION="${PROJECT_VERSION}")
