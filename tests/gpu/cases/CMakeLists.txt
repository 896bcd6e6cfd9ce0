file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(arenascope_card_cases OBJECT ${sources})
target_link_libraries(arenascope_card_cases PUBLIC
    arenascope::cuda arenascope::measure arenascope::onnx arenascope::test_support)
arenascope_build_quickly(arenascope_card_cases gtest UNOPTIMISED)
arenascope_expose_folder(arenascope_card_cases)

# For tests/gpu/check. With no card, all of its cases skip.
add_executable(card_test)
set_target_properties(card_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
target_link_libraries(card_test PRIVATE arenascope_card_cases arenascope::test_main)
