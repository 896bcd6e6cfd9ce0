#include "engine/backends/cpu/simd/isa.h"

#include <gtest/gtest.h>

#include <cstdlib>

namespace arenascope::simd {
namespace {

TEST(Isa, EachAvailableOneCanBeChosenByName) {
    ASSERT_EQ(availableIsas().back(), Isa::Portable);
    for (const Isa isa : availableIsas()) {
        restrictIsa(isaNamed(isaName(isa)));
        EXPECT_EQ(activeIsa(), isa);
    }
    EXPECT_EQ(isaNamed("mmx"), std::nullopt);
    restrictIsa(std::nullopt);
}

TEST(Isa, ALimitAboveTheMachineGivesItsBest) {
    restrictIsa(Isa::Avx512);
    EXPECT_EQ(activeIsa(), availableIsas().front());
    restrictIsa(std::nullopt);
}

// NOLINTBEGIN(concurrency-mt-unsafe): no other thread runs.
TEST(Isa, TheEnvironmentSetsTheDefault) {
    setenv("ARENASCOPE_ISA", "portable", 1);
    restrictIsa(std::nullopt);
    EXPECT_EQ(activeIsa(), Isa::Portable);
    unsetenv("ARENASCOPE_ISA");
    restrictIsa(std::nullopt);
    EXPECT_EQ(activeIsa(), availableIsas().front());
}
// NOLINTEND(concurrency-mt-unsafe)

} // namespace
} // namespace arenascope::simd
