if(NOT ARENASCOPE_VISION)
    return()
endif()

arenascope_library(fuzz UNOPTIMISED
    PUBLIC arenascope::compile arenascope::test_support
    PRIVATE arenascope::csv arenascope::jobs arenascope::mxnet arenascope::npy arenascope::onnx
            arenascope::remote arenascope::safetensors protozero::protozero)
add_subdirectory(seeded)

if(ARENASCOPE_SANITIZERS MATCHES "fuzzer")
    target_compile_options(arenascope_fuzz PRIVATE -fno-sanitize=all) # Only the engine's paths count.
    set_target_properties(arenascope_fuzz PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    add_executable(fuzzers libfuzzer/fuzzer.cpp)
    set_target_properties(fuzzers PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
    target_link_libraries(fuzzers PRIVATE arenascope::fuzz)
    target_link_options(fuzzers PRIVATE -fsanitize=fuzzer)
endif()
