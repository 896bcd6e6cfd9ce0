set(wheel_python "${PROJECT_SOURCE_DIR}/build/venv/wheel/bin/python")
if(EXISTS "${wheel_python}" AND NOT ARENASCOPE_SANITIZERS)
    add_test(NAME installer.wheel WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        COMMAND "${wheel_python}" -B -m unittest --verbose tests.installer.wheel_test)
    set_tests_properties(installer.wheel PROPERTIES LABELS installer)
endif()

# The packages are Debian's, and have both programs.
find_program(DPKG_DEB_EXECUTABLE dpkg-deb)
if(NOT DPKG_DEB_EXECUTABLE OR NOT ARENASCOPE_CLI OR NOT ARENASCOPE_GUI OR ARENASCOPE_SANITIZERS)
    return()
endif()

foreach(suite packages release)
    add_test(NAME installer.${suite} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        COMMAND python3 -B -m unittest --verbose tests.installer.${suite}_test)
    set_tests_properties(installer.${suite} PROPERTIES LABELS installer
        ENVIRONMENT "ARENASCOPE_BUILD=${PROJECT_BINARY_DIR}" SKIP_REGULAR_EXPRESSION "OK \\(skipped")
endforeach()
