arenascope_qtest(gui arenascope::gui arenascope::heap_hooks arenascope::npy arenascope::onnx
    arenascope::hub_server arenascope::test_support)
