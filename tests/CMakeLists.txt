find_package(GTest REQUIRED)
include(GoogleTest)
add_custom_target(test_mocs)

if(NOT ARENASCOPE_GUI)
    set(omitted widgets)
endif()
arenascope_add_subdirectories(EXCEPT benchmarks ${omitted})
