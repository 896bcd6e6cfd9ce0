if(NOT TARGET cuDNN::cuDNN)
    return()
endif()

# All of the module but its kernels. The tests link these same objects to their stand-in.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(arenascope_cuda_calls OBJECT ${sources})
set_target_properties(arenascope_cuda_calls PROPERTIES
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
# The engine's headers, and none of its code.
set(engine_headers "$<TARGET_PROPERTY:arenascope_cuda,INTERFACE_INCLUDE_DIRECTORIES>")
target_include_directories(arenascope_cuda_calls PUBLIC "${engine_headers}")
target_include_directories(arenascope_cuda_calls SYSTEM PUBLIC ${CUDAToolkit_INCLUDE_DIRS})
target_link_libraries(arenascope_cuda_calls PUBLIC cuDNN::cuDNN tl::expected ${CMAKE_DL_LIBS})

# arenascope_cuda_module(TARGET NAME FOLDER)
# Makes TARGET the library FOLDER/libNAME.so, which exports the entry point alone.
function(arenascope_cuda_module target name folder)
    set(exports "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} LINK_DEPENDS "${exports}"
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
    target_link_options(${target} PRIVATE "LINKER:--version-script=${exports}")
    if(NOT ARENASCOPE_SANITIZERS)
        target_link_options(${target} PRIVATE LINKER:--no-undefined)
    endif()
endfunction()

if(ARENASCOPE_SANITIZERS)
    return()
endif()

# Code for 8.0 runs on all of 8.x, and so on. A newer card compiles the PTX at its first start.
set(architectures 75 80 90)
if(CUDAToolkit_VERSION VERSION_GREATER_EQUAL 12.8)
    list(APPEND architectures 100 120)
endif()
list(TRANSFORM architectures REPLACE ".+" "-gencode=arch=compute_\\0,code=sm_\\0")
set(warnings -Xcompiler=-Wall)
if(ARENASCOPE_WERROR)
    list(APPEND warnings -Werror=all-warnings)
endif()

# CMake's own CUDA language has no C++20 before 3.25.2, and would hand nvcc GCC's options.
add_custom_command(OUTPUT launcher.o DEPENDS launcher.cu DEPFILE launcher.d
    COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} "${CUDAToolkit_NVCC_EXECUTABLE}"
        -ccbin "${CMAKE_CUDA_HOST_COMPILER}" -std=c++20 -O2
        ${architectures} -gencode=arch=compute_80,code=compute_80 --threads=2 ${warnings}
        -Xcompiler=-fPIC,-fvisibility=hidden "-I$<JOIN:${engine_headers},;-I>"
        -MD -MF launcher.d -c "${CMAKE_CURRENT_SOURCE_DIR}/launcher.cu" -o launcher.o
    COMMENT "Building the CUDA kernels" COMMAND_EXPAND_LISTS VERBATIM)

add_library(arenascope_cuda_module MODULE "${CMAKE_CURRENT_BINARY_DIR}/launcher.o")
set_target_properties(arenascope_cuda_module PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(arenascope_cuda_module PRIVATE arenascope_cuda_calls CUDA::cudart CUDA::cublasLt)
arenascope_cuda_module(arenascope_cuda_module arenascope-cuda lib)
