arenascope_qtest(gui arenascope::gui arenascope::heap_hooks arenascope::npy arenascope::onnx
    arenascope::test_support)
