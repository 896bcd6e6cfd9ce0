# What the back ends share that hand ONNX graphs to another runtime.
arenascope_library(sessions
    PUBLIC arenascope::backend
    PRIVATE arenascope::onnx arenascope::passes)
