# A program of its own, since it links what replaces NVIDIA's libraries.
arenascope_qtest(gui_card arenascope::cuda arenascope::cuda_stand_in arenascope::gui
    arenascope::onnx arenascope::test_support)
target_sources(gui_card_test PRIVATE ../driver.cpp)
target_include_directories(gui_card_test PRIVATE "${PROJECT_BINARY_DIR}/include/gui_test")
