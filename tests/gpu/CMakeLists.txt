add_subdirectory(cases)
if(TARGET cuDNN::cuDNN)
    arenascope_add_subdirectories(EXCEPT cases)
endif()

if(NOT ARENASCOPE_CLI)
    return()
endif()

# With no CUDA module, packing says what is missing.
add_custom_target(gpu-kit-programs DEPENDS arenascope-cli card_test)
if(TARGET arenascope_cuda_module)
    add_dependencies(gpu-kit-programs arenascope_cuda_module arenascope_cuda_stand_in_module)
    add_test(NAME gpu.kit COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/kit_test.sh" "${PROJECT_BINARY_DIR}")
    set_tests_properties(gpu.kit PROPERTIES LABELS gpu)
endif()
