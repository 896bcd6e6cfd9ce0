# The module's own objects, over what replaces NVIDIA's libraries.
arenascope_library(cuda_stand_in
    PUBLIC arenascope_cuda_calls arenascope::core
    PRIVATE PkgConfig::OpenBLAS)
# Or the real cuDNN's calls to itself would come to the functions that bear its names.
set_target_properties(arenascope_cuda_stand_in PROPERTIES
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

add_library(arenascope_cuda_stand_in_module MODULE loadable/environment.cpp)
target_link_libraries(arenascope_cuda_stand_in_module PRIVATE arenascope::cuda_stand_in)
# It answers to the driver's name, since a part of newer cuDNNs will not load without one.
target_link_options(arenascope_cuda_stand_in_module PRIVATE
    LINKER:--undefined=arenascopeCuda3 LINKER:-soname,libcuda.so.1)
arenascope_cuda_module(arenascope_cuda_stand_in_module arenascope-cuda-stand-in test-bin)
