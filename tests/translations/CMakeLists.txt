if(NOT ARENASCOPE_GUI OR ARENASCOPE_SANITIZERS)
    return()
endif()

file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
add_test(NAME translations.catalogues
    COMMAND python3 -B -m translations.check $<TARGET_FILE:Qt6::lupdate> ${catalogues})
add_test(NAME translations.checker COMMAND python3 -B -m unittest tests.translations.check_test)
set_tests_properties(translations.catalogues translations.checker PROPERTIES
    LABELS translations WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    ENVIRONMENT "LUPDATE=$<TARGET_FILE:Qt6::lupdate>")
