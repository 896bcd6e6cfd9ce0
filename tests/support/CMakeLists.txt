arenascope_library(test_support PUBLIC arenascope::graph GTest::gmock PRIVATE arenascope::onnx)
target_compile_definitions(arenascope_test_support PRIVATE
    ARENASCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
