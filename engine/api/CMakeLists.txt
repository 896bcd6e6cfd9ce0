# libarenascope: the whole engine behind the one header that is installed.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(arenascope_api SHARED ${sources})
add_library(Arenascope::Engine ALIAS arenascope_api)
set_target_properties(arenascope_api PROPERTIES
    OUTPUT_NAME arenascope EXPORT_NAME Engine VERSION ${PROJECT_VERSION} SOVERSION 0
    VISIBILITY_INLINES_HIDDEN ON LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
target_link_libraries(arenascope_api PRIVATE arenascope::compile)
target_compile_definitions(arenascope_api PRIVATE ARENASCOPE_VERSION="${PROJECT_VERSION}")
target_compile_features(arenascope_api PUBLIC cxx_std_20)
arenascope_expose_folder(arenascope_api)
set_target_properties(arenascope_api PROPERTIES INTERFACE_INCLUDE_DIRECTORIES
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>;$<INSTALL_INTERFACE:include>")
if(LINUX)
    set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
    set_target_properties(arenascope_api PROPERTIES LINK_DEPENDS "${exports}")
    target_link_options(arenascope_api PRIVATE "LINKER:--version-script=${exports}")
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(ArenascopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS arenascope_api EXPORT Arenascope
    LIBRARY DESTINATION lib COMPONENT runtime NAMELINK_COMPONENT development)
install(DIRECTORY arenascope DESTINATION include COMPONENT development)
install(EXPORT Arenascope NAMESPACE Arenascope:: FILE ArenascopeConfig.cmake
    DESTINATION lib/cmake/Arenascope COMPONENT development)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/ArenascopeConfigVersion.cmake"
    DESTINATION lib/cmake/Arenascope COMPONENT development)
