# Times a model: sweeps, profiles and replays, with their statistics.
arenascope_library(measure
    PUBLIC arenascope::verify
    PRIVATE arenascope::cpu arenascope::tables fmt::fmt)

set(build "$<CONFIG>")
if(ARENASCOPE_SANITIZERS)
    string(APPEND build " with -fsanitize=${ARENASCOPE_SANITIZERS}")
endif()
target_compile_definitions(arenascope_measure PRIVATE
    ARENASCOPE_VERSION="${PROJECT_VERSION}" ARENASCOPE_BUILD="${build}")
