arenascope_gtest(gpu_module arenascope::cuda_stand_in arenascope::heap_hooks)
add_dependencies(gpu_module_test arenascope_cuda_stand_in_module)
target_compile_definitions(gpu_module_test PRIVATE
    ARENASCOPE_STAND_IN_MODULE="$<TARGET_FILE:arenascope_cuda_stand_in_module>")

if(TARGET arenascope_cuda_module)
    set(module "$<TARGET_FILE:arenascope_cuda_module>")
    add_dependencies(gpu_module_test arenascope_cuda_module)
    target_compile_definitions(gpu_module_test PRIVATE ARENASCOPE_REAL_MODULE="${module}")

    add_test(NAME gpu_module.exports_only_its_entry_point
        COMMAND "${CMAKE_NM}" --dynamic --defined-only "${module}")
    set_tests_properties(gpu_module.exports_only_its_entry_point PROPERTIES LABELS gpu_module
        PASS_REGULAR_EXPRESSION "^[0-9a-f]+ T arenascopeCuda[0-9]+\n$")
endif()
