find_package(PkgConfig REQUIRED)
pkg_check_modules(Nettle REQUIRED IMPORTED_TARGET nettle)

arenascope_library(measure
    PUBLIC arenascope::runtime nlohmann_json::nlohmann_json
    PRIVATE arenascope::cpu fmt::fmt PkgConfig::Nettle)

set(build "$<CONFIG>")
if(ARENASCOPE_SANITIZERS)
    string(APPEND build " with -fsanitize=${ARENASCOPE_SANITIZERS}")
endif()
target_compile_definitions(arenascope_measure PRIVATE
    ARENASCOPE_VERSION="${PROJECT_VERSION}" ARENASCOPE_BUILD="${build}")
