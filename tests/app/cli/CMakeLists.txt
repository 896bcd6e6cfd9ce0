arenascope_gtest(cli arenascope::cli arenascope::npy arenascope::onnx arenascope::remote
    nlohmann_json::nlohmann_json)
add_dependencies(cli_test arenascope-cli)
target_compile_definitions(cli_test PRIVATE ARENASCOPE_CLI="$<TARGET_FILE:arenascope-cli>")
target_sources(cli_test PRIVATE remote/copy_test.cpp remote/ssh_test.cpp)
if(ARENASCOPE_VISION)
    target_sources(cli_test PRIVATE predict/corpus_test.cpp predict/folder_test.cpp predict/predict_test.cpp
                                    predict/boxes_test.cpp predict/resume_test.cpp predict/tflite_test.cpp
                                    scoring/scoring_test.cpp scoring/report_test.cpp)
    target_link_libraries(cli_test PRIVATE arenascope::vision)
    # The stand-in for a video is the vision tests' own.
    target_include_directories(cli_test PRIVATE "${PROJECT_BINARY_DIR}/include/vision_test")
endif()
if(ARENASCOPE_HUB)
    target_sources(cli_test PRIVATE fetch/fetch_test.cpp)
    target_link_libraries(cli_test PRIVATE arenascope::hub_server)
    if(ARENASCOPE_VISION)
        target_sources(cli_test PRIVATE predict/address_test.cpp)
    endif()
endif()
if(ONNXRUNTIME_INCLUDE_DIR)
    add_subdirectory(mock_onnxruntime)
    add_dependencies(cli_test mock_onnxruntime)
    target_sources(cli_test PRIVATE gpu/providers_test.cpp gpu/tensorrt_test.cpp)
    target_compile_definitions(cli_test PRIVATE
        ARENASCOPE_MOCK_ONNXRUNTIME="$<TARGET_FILE:mock_onnxruntime>")
endif()
if(TARGET cuDNN::cuDNN)
    add_dependencies(cli_test arenascope_cuda_stand_in_module)
    target_sources(cli_test PRIVATE gpu/cuda_test.cpp)
    target_compile_definitions(cli_test PRIVATE
        ARENASCOPE_CUDA_STAND_IN="$<TARGET_FILE:arenascope_cuda_stand_in_module>")
endif()
