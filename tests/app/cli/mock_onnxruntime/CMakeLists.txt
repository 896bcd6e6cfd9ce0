add_library(mock_onnxruntime MODULE driver.cpp onnxruntime.cpp)
set_target_properties(mock_onnxruntime PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
target_include_directories(mock_onnxruntime SYSTEM PRIVATE "${ONNXRUNTIME_INCLUDE_DIR}")
target_include_directories(mock_onnxruntime PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(mock_onnxruntime PRIVATE nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
target_compile_options(mock_onnxruntime PRIVATE -O0)
