file(GLOB suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.py)
list(TRANSFORM suites REPLACE "_test\\.py$" "")
foreach(suite IN LISTS suites)
    add_test(NAME python.${suite} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        COMMAND Python::Interpreter -B -m unittest --verbose tests.app.python.${suite}_test)
    set_tests_properties(python.${suite} PROPERTIES LABELS python
        ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python")
    # Python may load older copies of these libraries first. The wheel's have names of their own.
    if(ARENASCOPE_NEWER_THAN_PYTHONS)
        set_property(TEST python.${suite} APPEND PROPERTY ENVIRONMENT
            "LD_PRELOAD=${ARENASCOPE_NEWER_THAN_PYTHONS}")
    endif()
endforeach()
