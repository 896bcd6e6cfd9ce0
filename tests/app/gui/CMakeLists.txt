arenascope_qtest(gui arenascope::gui arenascope::test_support)
