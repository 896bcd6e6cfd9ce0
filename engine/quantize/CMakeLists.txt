# Makes an int8 model of a float one, from samples of its inputs.
arenascope_library(quantize
    PUBLIC arenascope::compile
    PRIVATE arenascope::edit arenascope::onnx arenascope::passes)
