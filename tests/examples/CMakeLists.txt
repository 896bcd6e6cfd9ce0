if(NOT ARENASCOPE_VISION)
    return()
endif()

add_executable(changing_batch "${PROJECT_SOURCE_DIR}/docs/examples/changing_batch.cpp")
set_target_properties(changing_batch PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
target_include_directories(changing_batch SYSTEM PRIVATE "${OpenCV_INCLUDE_DIR}")
target_link_libraries(changing_batch PRIVATE arenascope::vision "${OpenCV_core_LIBRARY}")

add_test(NAME examples.changing_batch COMMAND changing_batch)
set_tests_properties(examples.changing_batch PROPERTIES
    PASS_REGULAR_EXPRESSION "Both threads read 1 and 1")
