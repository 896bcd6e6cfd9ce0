# A sanitizer's or an emulator's own memory would pass every cap.
if(NOT ARENASCOPE_CLI OR ARENASCOPE_SANITIZERS OR CMAKE_CROSSCOMPILING
   OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

arenascope_gtest(limits arenascope::onnx arenascope::npy arenascope::compile
    nlohmann_json::nlohmann_json protozero::protozero)
add_dependencies(limits_test arenascope-cli)
target_sources(limits_test PRIVATE ../app/cli/process.cpp)
target_include_directories(limits_test PRIVATE
    "$<TARGET_PROPERTY:cli_test,INTERFACE_INCLUDE_DIRECTORIES>")
target_compile_definitions(limits_test PRIVATE ARENASCOPE_CLI="$<TARGET_FILE:arenascope-cli>")
if(ARENASCOPE_VISION)
    target_sources(limits_test PRIVATE predict/images_test.cpp predict/rows_test.cpp)
endif()
if(ARENASCOPE_HUB)
    target_compile_definitions(limits_test PRIVATE ARENASCOPE_HUB)
endif()
