arenascope_gtest(ort arenascope::cpu arenascope::measure arenascope::onnx arenascope::passes)
