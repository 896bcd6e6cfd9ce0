find_package(OpenSSL 3 REQUIRED)
arenascope_gtest(vision arenascope::vision nlohmann_json::nlohmann_json OpenSSL::SSL)
# It replaces calls of the C library's, as the sanitizers do.
if(LINUX AND NOT ARENASCOPE_SANITIZERS)
    add_subdirectory(webcam)
endif()
