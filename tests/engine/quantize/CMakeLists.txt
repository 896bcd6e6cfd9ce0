arenascope_gtest(quantize arenascope::onnx arenascope::quantize)
