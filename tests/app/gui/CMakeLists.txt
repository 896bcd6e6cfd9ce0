add_subdirectory(random_user)
# The other tests would take minutes more to build with a sanitizer, and need the command line.
if(ARENASCOPE_SANITIZERS OR NOT ARENASCOPE_CLI)
    return()
endif()

arenascope_qtest(gui arenascope::gui arenascope::cli arenascope::heap_hooks arenascope::npy arenascope::onnx
    arenascope::hub_server arenascope::simd arenascope::test_support)
# The stand-ins for a camera and a video are the vision tests' own.
target_include_directories(gui_test PRIVATE "${PROJECT_BINARY_DIR}/include/vision_test")
if(TARGET cuDNN::cuDNN)
    add_subdirectory(card)
endif()
