cmake_minimum_required(VERSION 3.25)
project(Classify LANGUAGES CXX)

find_package(Arenascope 0.1 REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED) # Debian's libstb-dev.
find_library(STB_LIBRARY stb REQUIRED)

add_executable(classify classify.cpp)
target_include_directories(classify SYSTEM PRIVATE "${STB_INCLUDE_DIR}")
target_link_libraries(classify PRIVATE Arenascope::Engine "${STB_LIBRARY}")
