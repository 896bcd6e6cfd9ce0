find_package(OpenSSL 3 REQUIRED)
arenascope_gtest(vision arenascope::vision nlohmann_json::nlohmann_json OpenSSL::SSL)
