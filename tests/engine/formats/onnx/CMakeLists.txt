arenascope_gtest(onnx arenascope::onnx arenascope::runtime protozero::protozero)
