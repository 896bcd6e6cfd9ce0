arenascope_library(onnx PUBLIC arenascope::graph PRIVATE protozero::protozero)
