# A report's columns, and the text, JSON, CSV and HTML that are drawn from them.
arenascope_library(tables
    PUBLIC arenascope::core nlohmann_json::nlohmann_json
    PRIVATE fmt::fmt PkgConfig::Nettle utf8::cpp)
