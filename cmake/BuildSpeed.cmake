# What makes building quick: a compiler cache, a fast linker, precompiled headers, and no more
# optimisation than a target needs.

find_program(CCACHE_EXECUTABLE ccache)
if(CCACHE_EXECUTABLE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    # With the base folder, another clone finds this one's objects.
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        "${CCACHE_EXECUTABLE}")
endif()

find_program(MOLD_EXECUTABLE mold)
if(MOLD_EXECUTABLE AND LINUX AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold)
endif()

# No user waits for the code of these, so -O1 will do.
set(cold_targets api cli compile config cuda edit gui hub jobs load measure mxnet ort
    prediction_rows requests results safetensors samples tables tflite verify)
# These have no hot loops either, and optimising them once they are instrumented takes minutes.
set(cold_when_sanitised ${cold_targets} execute graph insight onnx widgets)

set(standard_headers
    algorithm array atomic charconv chrono cmath deque filesystem functional map memory mutex numeric
    optional ranges set span stop_token string thread unordered_map variant vector tl/expected.hpp)
set(gtest_headers gmock/gmock.h)
set(qt_headers QApplication QBoxLayout QComboBox QFileInfo QLabel QPainter QPushButton QTableView)

# Gives the target whose precompiled header has the standard ones and those of `kind`. GCC takes
# such a header only if it was compiled as its user is, with optimisation or without; from
# GCC 13 on, at the same level.
function(arenascope_header_target result kind level)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        string(REPLACE "-O1" "" level "${level}")
    endif()
    set(target ${kind}_headers${level})
    set(${result} ${target} PARENT_SCOPE)
    if(TARGET ${target})
        return()
    endif()
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
    add_library(${target} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/empty.cpp")
    set(headers ${standard_headers} ${${kind}_headers})
    list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${target} PRIVATE ${headers})
    target_compile_options(${target} PRIVATE ${level} -fPIC)
    target_link_libraries(${target} PRIVATE Threads::Threads tl::expected
        $<$<STREQUAL:${kind},gtest>:GTest::gmock> $<$<STREQUAL:${kind},qt>:Qt6::Widgets>)
endfunction()

# arenascope_build_quickly(TARGET standard|gtest|qt [UNOPTIMISED])
function(arenascope_build_quickly target kind)
    string(REGEX REPLACE "^arenascope_" "" name ${target})
    set(level "")
    if(ARGN STREQUAL "UNOPTIMISED")
        set(level -O0)
    elseif(CMAKE_BUILD_TYPE STREQUAL "Debug" OR ARENASCOPE_SANITIZERS MATCHES "fuzzer")
        # They keep the flags that they were given.
    elseif(ARENASCOPE_SANITIZERS AND name IN_LIST cold_when_sanitised)
        set(level -O0)
    elseif(name IN_LIST cold_targets)
        set(level -O1)
    endif()
    target_compile_options(${target} PRIVATE ${level} -fPIC)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        arenascope_header_target(headers ${kind} "${level}")
        target_precompile_headers(${target} REUSE_FROM ${headers})
    endif()
endfunction()
