arenascope_gtest(heap arenascope::heap_hooks arenascope::measure arenascope::samples
    arenascope::simd)
