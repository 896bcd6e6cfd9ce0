# Reads labelled photos, and scores models against the labels or against each other.
find_package(yaml-cpp REQUIRED)
arenascope_library(score FOLDERS datasets
    PUBLIC arenascope::measure arenascope::vision
    PRIVATE nlohmann_json::nlohmann_json ${YAML_CPP_LIBRARIES})
