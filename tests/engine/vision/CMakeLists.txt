if(NOT TARGET arenascope::runtime)
    return()
endif()

arenascope_gtest(vision arenascope::vision)
