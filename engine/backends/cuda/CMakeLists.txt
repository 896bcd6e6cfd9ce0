# The back end needs no toolkit: only the module includes NVIDIA's headers.
arenascope_library(cuda FOLDERS kernels steps
    PUBLIC arenascope::backend
    PRIVATE arenascope::cpu arenascope::passes arenascope::simd ${CMAKE_DL_LIBS})
arenascope_add_subdirectories()
