arenascope_library(gui FOLDERS pages session
    PUBLIC arenascope::measure arenascope::vision arenascope::widgets
    PRIVATE arenascope::values)
set_target_properties(arenascope_gui PROPERTIES AUTOMOC ON)
add_subdirectory("${PROJECT_SOURCE_DIR}/translations" translations)

add_executable(arenascope main.cpp)
target_link_libraries(arenascope PRIVATE arenascope::gui arenascope::heap_hooks)
