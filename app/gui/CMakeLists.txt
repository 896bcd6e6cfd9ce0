arenascope_library(gui FOLDERS benchmark controls graph live memory optimise projects session
    PUBLIC arenascope::hub arenascope::jobs arenascope::prediction_rows
           arenascope::vision arenascope::widgets
    PRIVATE arenascope::npy arenascope::remote Qt6::Svg)
set_target_properties(arenascope_gui PROPERTIES AUTOMOC ON)
add_subdirectory("${PROJECT_SOURCE_DIR}/translations" translations)

add_executable(arenascope main.cpp)
target_link_libraries(arenascope PRIVATE arenascope::gui arenascope::heap_hooks arenascope::startup)
if(ARENASCOPE_SANITIZERS)
    set_target_properties(arenascope PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
if(ARENASCOPE_CLI)
    add_dependencies(arenascope arenascope-cli) # It runs a sweep's trials.
endif()
