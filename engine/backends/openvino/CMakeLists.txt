# Nothing of OpenVINO's is needed to build: its library is loaded at run time.
arenascope_library(openvino
    PUBLIC arenascope::sessions
    PRIVATE arenascope::onnx nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
