arenascope_library(gui FOLDERS graph pages session
    PUBLIC arenascope::insight arenascope::measure arenascope::vision arenascope::widgets
    PRIVATE arenascope::npy arenascope::values)
set_target_properties(arenascope_gui PROPERTIES AUTOMOC ON)
add_subdirectory("${PROJECT_SOURCE_DIR}/translations" translations)

add_executable(arenascope main.cpp)
target_link_libraries(arenascope PRIVATE arenascope::gui arenascope::heap_hooks)
