arenascope_library(measure
    PUBLIC arenascope::compile arenascope::edit nlohmann_json::nlohmann_json
    PRIVATE arenascope::cpu fmt::fmt)

set(build "$<CONFIG>")
if(ARENASCOPE_SANITIZERS)
    string(APPEND build " with -fsanitize=${ARENASCOPE_SANITIZERS}")
endif()
target_compile_definitions(arenascope_measure PRIVATE
    ARENASCOPE_VERSION="${PROJECT_VERSION}" ARENASCOPE_BUILD="${build}")
