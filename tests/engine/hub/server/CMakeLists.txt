pkg_check_modules(Httplib IMPORTED_TARGET cpp-httplib)
if(Httplib_FOUND)
    add_library(httplib::httplib ALIAS PkgConfig::Httplib)
else() # conda-forge's is a header with a CMake package.
    find_package(httplib REQUIRED)
    target_link_libraries(httplib::httplib INTERFACE anl) # Part of libc only from glibc 2.34 on.
endif()
arenascope_library(hub_server UNOPTIMISED
    PUBLIC arenascope::test_support
    PRIVATE nlohmann_json::nlohmann_json httplib::httplib)
