# Only the header is needed to build: the library is loaded at run time. `./dev build` gets both.
find_path(ONNXRUNTIME_INCLUDE_DIR onnxruntime_c_api.h
    HINTS "${PROJECT_SOURCE_DIR}/build/onnxruntime" PATH_SUFFIXES onnxruntime)
if(ONNXRUNTIME_INCLUDE_DIR)
    set(binding api)
else()
    set(binding absent)
endif()

arenascope_library(ort FOLDERS ${binding} tensorrt
    PUBLIC arenascope::sessions
    PRIVATE arenascope::cpu arenascope::cuda arenascope::onnx arenascope::passes
            nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
if(ONNXRUNTIME_INCLUDE_DIR)
    target_include_directories(arenascope_ort SYSTEM PRIVATE "${ONNXRUNTIME_INCLUDE_DIR}")
endif()
