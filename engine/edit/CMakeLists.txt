# Makes one model from another: a part of it, an edited one, or an ONNX file of it.
arenascope_library(edit FOLDERS simplify
    PUBLIC arenascope::load
    PRIVATE arenascope::compile arenascope::onnx arenascope::passes)
