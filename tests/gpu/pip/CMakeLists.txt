# A library that lies where pip would put NVIDIA's, and a module that needs it and cannot find it.
set(environment "${CMAKE_CURRENT_BINARY_DIR}/environment")
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
add_library(pip_library SHARED "${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp")
set_target_properties(pip_library PROPERTIES SOVERSION 9
    LIBRARY_OUTPUT_DIRECTORY "${environment}/lib/python3.12/site-packages/nvidia/cudnn/lib")
add_library(pip_module MODULE "${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp")
set_target_properties(pip_module PROPERTIES SKIP_BUILD_RPATH ON)
target_link_options(pip_module PRIVATE LINKER:--no-as-needed)
target_link_libraries(pip_module PRIVATE pip_library)

arenascope_gtest(pip arenascope::cuda)
add_dependencies(pip_test pip_module)
target_compile_definitions(pip_test PRIVATE
    ARENASCOPE_PIP_ENVIRONMENT="${environment}" ARENASCOPE_PIP_MODULE="$<TARGET_FILE:pip_module>")
