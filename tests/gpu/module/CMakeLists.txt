arenascope_gtest(gpu_module arenascope::cuda_stand_in)

if(TARGET arenascope_cuda_module)
    add_dependencies(gpu_module_test arenascope_cuda_module)
    target_compile_definitions(gpu_module_test PRIVATE
        ARENASCOPE_REAL_MODULE="$<TARGET_FILE:arenascope_cuda_module>")
endif()
