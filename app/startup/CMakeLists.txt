# What our programs do before `main`. Only a program can link it.
add_library(arenascope_startup INTERFACE)
if(LINUX)
    target_sources(arenascope_startup INTERFACE openblas_threads_linux.cpp)
endif()
add_library(arenascope::startup ALIAS arenascope_startup)
