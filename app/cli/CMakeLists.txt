find_package(CLI11 REQUIRED)

if(ARENASCOPE_VISION)
    set(predict predict)
endif()
if(ARENASCOPE_HUB)
    set(fetch fetch)
endif()
arenascope_library(cli FOLDERS ${fetch} ${predict}
    PUBLIC arenascope::measure arenascope::user_text
    PRIVATE arenascope::cpu arenascope::csv arenascope::insight arenascope::npy arenascope::sweeps
            CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
if(ARENASCOPE_VISION)
    target_link_libraries(arenascope_cli PRIVATE arenascope::prediction_rows)
    target_compile_definitions(arenascope_cli PRIVATE ARENASCOPE_VISION)
endif()
if(ARENASCOPE_HUB)
    target_link_libraries(arenascope_cli PRIVATE arenascope::hub)
    target_compile_definitions(arenascope_cli PRIVATE ARENASCOPE_HUB)
endif()

add_executable(arenascope-cli main.cpp)
target_link_libraries(arenascope-cli PRIVATE arenascope::cli arenascope::heap_hooks)
