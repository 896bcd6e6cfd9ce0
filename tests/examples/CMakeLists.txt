# What the manual shows, built and run.
set(examples "${PROJECT_SOURCE_DIR}/docs/examples")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
if(ARENASCOPE_SANITIZERS OR NOT ARENASCOPE_VISION OR NOT ARENASCOPE_CLI)
    return()
endif()

add_executable(changing_batch "${examples}/changing_batch.cpp")
target_include_directories(changing_batch SYSTEM PRIVATE "${OpenCV_INCLUDE_DIR}")
target_link_libraries(changing_batch PRIVATE Arenascope::Engine Threads::Threads "${OpenCV_core_LIBRARY}")
add_test(NAME examples.changing_batch COMMAND changing_batch)
set_tests_properties(examples.changing_batch PROPERTIES
    PASS_REGULAR_EXPRESSION "Both threads read 1 and 1")

add_executable(decode "${examples}/decode.cpp")
target_link_libraries(decode PRIVATE Arenascope::Engine)
add_test(NAME examples.decode
    COMMAND decode "${PROJECT_SOURCE_DIR}/tests/references/decoders/genai-fp32.onnx" 3 17 5 11 8)
set_tests_properties(examples.decode PROPERTIES PASS_REGULAR_EXPRESSION "^11 15 11 15 11 1 1 11 ")

# Only so that the linter sees it. The test builds it as a user would.
add_library(classify OBJECT EXCLUDE_FROM_ALL "${examples}/classify/classify.cpp")
target_include_directories(classify SYSTEM PRIVATE /usr/include/stb)
target_link_libraries(classify PRIVATE Arenascope::Engine)
add_test(NAME examples.classify
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/outside_project.sh" "${PROJECT_BINARY_DIR}")

if(ARENASCOPE_HUB)
    add_test(NAME examples.manual
        COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/manual.py" $<TARGET_FILE:arenascope-cli>)
endif()
