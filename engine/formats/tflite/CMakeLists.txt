set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
# While configuring, so that the linters find it with no build.
execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND "${FLATC_EXECUTABLE}" --cpp --scoped-enums --reflect-names --no-warnings
            -o "${generated}/new" "${CMAKE_CURRENT_SOURCE_DIR}/schema.fbs")
configure_file("${generated}/new/schema_generated.h" "${generated}/tflite_schema.h" COPYONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS schema.fbs)

arenascope_library(tflite FOLDERS rules
    PUBLIC arenascope::graph
    PRIVATE arenascope::npy flatbuffers::headers)
target_include_directories(arenascope_tflite SYSTEM PRIVATE "${generated}")
