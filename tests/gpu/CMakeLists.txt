add_subdirectory(cases)
if(TARGET cuDNN::cuDNN)
    arenascope_add_subdirectories(EXCEPT cases)
endif()

# A check that passed with no card would say nothing.
if(ARENASCOPE_CLI)
    add_test(NAME gpu.check_skips_with_no_card COMMAND sh -c [["$0" "$1"; echo "status $?"]]
        "${CMAKE_CURRENT_SOURCE_DIR}/check" "${PROJECT_BINARY_DIR}")
    set_tests_properties(gpu.check_skips_with_no_card PROPERTIES LABELS gpu
        ENVIRONMENT CUDA_VISIBLE_DEVICES=-1 PASS_REGULAR_EXPRESSION "SKIPPED: .*status 77")
endif()
