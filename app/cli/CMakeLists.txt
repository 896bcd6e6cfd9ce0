find_package(CLI11 REQUIRED)

if(ARENASCOPE_VISION)
    set(vision predict scoring)
endif()
if(ARENASCOPE_HUB)
    set(fetch fetch)
endif()
arenascope_library(cli FOLDERS ${fetch} ${vision}
    PUBLIC arenascope::jobs
    PRIVATE arenascope::remote CLI11::CLI11 fmt::fmt)

add_executable(arenascope-cli main.cpp)
target_link_libraries(arenascope-cli PRIVATE arenascope::cli arenascope::heap_hooks
    arenascope::startup)
