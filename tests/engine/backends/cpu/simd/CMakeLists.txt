arenascope_gtest(simd arenascope::simd)
