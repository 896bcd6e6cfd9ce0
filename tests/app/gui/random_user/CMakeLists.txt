# A program of its own, since it is the one test of the window that a sanitised build makes.
arenascope_qtest(gui_random arenascope::gui arenascope::test_support)
target_sources(gui_random_test PRIVATE ../driver.cpp ../live_driver.cpp)
target_include_directories(gui_random_test PRIVATE "${PROJECT_SOURCE_DIR}")
set_tests_properties(gui_random.user PROPERTIES
    ENVIRONMENT "XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/config;QTEST_FUNCTION_TIMEOUT=7200000")
