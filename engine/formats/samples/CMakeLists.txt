arenascope_library(samples PUBLIC arenascope::graph PRIVATE arenascope::onnx)
