arenascope_gtest(api Arenascope::Engine arenascope::heap_hooks)
