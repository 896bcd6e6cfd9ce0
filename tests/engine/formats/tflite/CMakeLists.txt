arenascope_gtest(tflite arenascope::edit arenascope::onnx arenascope::compile arenascope::npy)
