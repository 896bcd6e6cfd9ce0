add_subdirectory(support)
arenascope_qtest(widgets arenascope::widgets arenascope::core)
