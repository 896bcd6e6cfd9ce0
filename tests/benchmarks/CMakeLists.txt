# Built only by `./dev bench`, which does without GoogleTest.
add_executable(graph-bench EXCLUDE_FROM_ALL graph_bench.cpp)
target_link_libraries(graph-bench PRIVATE arenascope::gui arenascope::heap_hooks)
