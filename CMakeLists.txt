cmake_minimum_required(VERSION 3.25)
project(Arenascope VERSION 0.1.0 LANGUAGES CXX)

option(ARENASCOPE_CLI "Build the command line" ON)
option(ARENASCOPE_GUI "Build the window (needs Qt 6, ARENASCOPE_VISION and ARENASCOPE_HUB)" ON)
option(ARENASCOPE_VISION "Build cameras, image folders and `predict` (needs FFmpeg and OpenCV)" ON)
option(ARENASCOPE_HUB "Build model downloads and `fetch` (needs libcurl)" ON)
set(ARENASCOPE_CUDA ON CACHE STRING "Build the CUDA module: ON (if it can be), OFF or REQUIRED")
option(ARENASCOPE_TESTS "Build the tests" ON)
option(ARENASCOPE_WERROR "Treat warnings as errors" OFF)
set(ARENASCOPE_SANITIZERS "" CACHE STRING "Value of -fsanitize=, such as address,undefined")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(CompilerSettings)
include(Dependencies)
include(Cuda)
include(BuildSpeed)
include(Targets)

# The build tree is laid out as an installation is, so the programs find their files in both.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/resources" "${PROJECT_BINARY_DIR}/share/arenascope" SYMBOLIC)

add_subdirectory(engine)
if(ARENASCOPE_GUI)
    add_subdirectory(widgets)
endif()
add_subdirectory(app)
if(ARENASCOPE_GUI)
    add_subdirectory(tests/benchmarks)
endif()

if(ARENASCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(Install)
