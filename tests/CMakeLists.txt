find_package(GTest REQUIRED)
include(GoogleTest)

if(NOT ARENASCOPE_GUI)
    set(omitted widgets)
endif()
arenascope_add_subdirectories(EXCEPT benchmarks ${omitted})
