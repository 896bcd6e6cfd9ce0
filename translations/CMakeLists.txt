# Compiles each arenascope_LANGUAGE.ts into the window, under :/translations.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT "${output}" DEPENDS "${catalogue}"
        COMMAND Qt6::lrelease -silent "${catalogue}" -qm "${output}" VERBATIM)
    list(APPEND compiled "${output}")
endforeach()
qt_add_resources(arenascope_gui translations PREFIX /translations
    BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})

# `cmake --build build --target lupdate` brings every catalogue up to date with the sources.
add_custom_target(lupdate
    COMMAND python3 -B -m translations.update $<TARGET_FILE:Qt6::lupdate> ${catalogues}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM)
