arenascope_gtest(insight arenascope::insight arenascope::onnx)
