# conda-forge's compiler and libraries, from the environment that `./dev` makes in build/conda-forge.
cmake_path(SET environment NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../build/conda-forge")

set(CMAKE_CXX_COMPILER "${environment}/bin/x86_64-conda-linux-gnu-g++")
set(CMAKE_CUDA_HOST_COMPILER /usr/bin/g++) # nvcc refuses the newest GCC.
set(ARENASCOPE_NEWER_THAN_PYTHONS "${environment}/lib/libstdc++.so.6:${environment}/lib/libssl.so.3")
set(CMAKE_PREFIX_PATH "${environment}")
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES "${environment}/include")
foreach(kind EXE MODULE SHARED)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT "-L${environment}/lib -Wl,-rpath,${environment}/lib,--as-needed")
endforeach()

# One header or library of this system's would bring its glibc with it.
set(CMAKE_IGNORE_PATH /usr/include /usr/lib /usr/lib/x86_64-linux-gnu)
set(CMAKE_IGNORE_PREFIX_PATH / /usr)
set(PKG_CONFIG_EXECUTABLE "${environment}/bin/pkg-config" CACHE FILEPATH "")
