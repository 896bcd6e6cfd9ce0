arenascope_gtest(onnx arenascope::edit arenascope::onnx arenascope::compile protozero::protozero)
