# Defines cuDNN::cuDNN if all that the CUDA module needs is here: the toolkit, cuBLAS and cuDNN 9.
# CUDAToolkit_ROOT and CUDNN_ROOT name their folders, where the search does not find them.
if(NOT ARENASCOPE_CUDA)
    return()
endif()

set(severity STATUS)
if(ARENASCOPE_CUDA STREQUAL "REQUIRED")
    set(severity FATAL_ERROR)
endif()

find_package(CUDAToolkit 12.0 QUIET) # The first with C++20.
if(NOT CUDAToolkit_FOUND OR NOT CUDAToolkit_NVCC_EXECUTABLE OR NOT TARGET CUDA::cublasLt)
    message(${severity} "No CUDA toolkit of release 12 or later, so the CUDA module cannot be built")
    return()
endif()

find_path(CUDNN_INCLUDE_DIR cudnn_graph.h # New in release 9.
    HINTS ${CUDNN_ROOT} ${CUDAToolkit_INCLUDE_DIRS} PATH_SUFFIXES include)
find_library(CUDNN_LIBRARY libcudnn.so.9
    HINTS ${CUDNN_ROOT} "${CUDAToolkit_LIBRARY_DIR}" PATH_SUFFIXES lib lib64)
if(NOT CUDNN_INCLUDE_DIR OR NOT CUDNN_LIBRARY)
    message(${severity} "No cuDNN 9, so the CUDA module cannot be built")
    return()
endif()

if(NOT CMAKE_CUDA_HOST_COMPILER)
    set(CMAKE_CUDA_HOST_COMPILER "${CMAKE_CXX_COMPILER}")
endif()

add_library(cuDNN::cuDNN SHARED IMPORTED)
set_target_properties(cuDNN::cuDNN PROPERTIES
    IMPORTED_LOCATION "${CUDNN_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${CUDNN_INCLUDE_DIR}")
