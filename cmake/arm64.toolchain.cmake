# Debian's cross-compiler, with the libraries that test_on_arm.sh unpacks into the build folder.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)

cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../build/linux-arm64/root")
set(libraries "${root}/usr/lib/aarch64-linux-gnu")
set(library_path "${libraries}:${libraries}/openblas-pthread")

set(CMAKE_FIND_ROOT_PATH "${root}")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind INCLUDE LIBRARY PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_SYSROOT_DIR} "${root}")
set(ENV{PKG_CONFIG_LIBDIR} "${libraries}/pkgconfig:${libraries}/openblas-pthread/pkgconfig")
set(CMAKE_CXX_FLAGS_INIT "-isystem ${root}/usr/include -Wno-psabi")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-rpath-link,${library_path}")

# With the dot product and BF16, but without what QEMU emulates slowly and we do not use.
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -cpu max,sve=off,sme=off,pauth=off
    -L /usr/aarch64-linux-gnu -E "LD_LIBRARY_PATH=${library_path}")
