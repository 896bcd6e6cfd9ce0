add_subdirectory(layout)

arenascope_library(widgets PUBLIC arenascope::layout Qt6::Widgets PRIVATE Qt6::Svg)
set_target_properties(arenascope_widgets PROPERTIES AUTOMOC ON)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB files CONFIGURE_DEPENDS "${resources}/themes/*" "${resources}/icons/*")
qt_add_resources(arenascope_widgets look PREFIX / BASE "${resources}" FILES ${files})
