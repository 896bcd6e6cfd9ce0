add_subdirectory(support)
if(NOT ARENASCOPE_SANITIZERS)
    arenascope_qtest(widgets arenascope::widgets arenascope::core)
endif()
