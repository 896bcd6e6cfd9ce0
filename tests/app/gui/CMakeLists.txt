arenascope_qtest(gui arenascope::gui arenascope::heap_hooks arenascope::test_support)
