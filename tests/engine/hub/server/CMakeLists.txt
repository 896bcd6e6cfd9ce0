pkg_check_modules(Httplib REQUIRED IMPORTED_TARGET cpp-httplib)
arenascope_library(hub_server UNOPTIMISED
    PUBLIC arenascope::test_support
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::Httplib)
