arenascope_gtest(tflite arenascope::edit arenascope::compile arenascope::npy)
