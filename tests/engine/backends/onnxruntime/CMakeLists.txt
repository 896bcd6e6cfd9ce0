arenascope_gtest(ort arenascope::edit arenascope::cpu arenascope::measure arenascope::onnx arenascope::passes)
