if(NOT TARGET arenascope::runtime)
    return()
endif()

arenascope_gtest(corpus arenascope::runtime nlohmann_json::nlohmann_json)
