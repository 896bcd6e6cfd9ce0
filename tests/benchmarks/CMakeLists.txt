# Built only by `./dev bench`, which does without GoogleTest.
add_executable(graph-bench EXCLUDE_FROM_ALL graph_bench.cpp)
target_link_libraries(graph-bench PRIVATE arenascope::gui arenascope::heap_hooks)
add_executable(decode-bench EXCLUDE_FROM_ALL decode_bench.cpp)
target_include_directories(decode-bench PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(decode-bench PRIVATE
    Arenascope::Engine arenascope::heap_hooks nlohmann_json::nlohmann_json)
