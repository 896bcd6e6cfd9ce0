arenascope_library(test_support PUBLIC arenascope::graph GTest::gmock PRIVATE arenascope::onnx)
target_compile_definitions(arenascope_test_support PRIVATE
    ARENASCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ARENASCOPE_BINARY_DIR="${PROJECT_BINARY_DIR}")

add_library(arenascope_test_main OBJECT main.cpp)
add_library(arenascope::test_main ALIAS arenascope_test_main)
target_link_libraries(arenascope_test_main PUBLIC arenascope::test_support)
