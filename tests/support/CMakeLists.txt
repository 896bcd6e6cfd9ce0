arenascope_library(test_support PUBLIC arenascope::core GTest::gmock)
target_compile_definitions(arenascope_test_support PRIVATE
    ARENASCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
