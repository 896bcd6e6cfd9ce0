pkg_check_modules(Httplib REQUIRED IMPORTED_TARGET cpp-httplib)
arenascope_library(hub_server
    PUBLIC arenascope::test_support
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::Httplib)
target_compile_options(arenascope_hub_server PRIVATE -O0)
