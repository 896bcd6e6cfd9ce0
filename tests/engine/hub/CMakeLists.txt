add_subdirectory(server)
arenascope_gtest(hub arenascope::hub arenascope::hub_server arenascope::samples
    nlohmann_json::nlohmann_json protozero::protozero)
