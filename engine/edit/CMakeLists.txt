# Makes one model from another: a part of it, or an ONNX file of it.
arenascope_library(edit
    PUBLIC arenascope::load
    PRIVATE arenascope::compile arenascope::onnx arenascope::passes)
