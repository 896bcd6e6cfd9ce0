#include "tests/gpu/cases/on_card.h"

// More than one call of a library takes.

namespace arenascope::test {
namespace {

using CardLimits = OnCard;

constexpr Index kPastSixteenBits = 66'000;

TEST_F(CardLimits, ALongSequenceGoesInPieces) {
    ModelWriter m;
    const auto states = m.nodeWithOutputs(
        "RNN", 2,
        {m.input("x", {kPastSixteenBits, 1, 1}), m.weight({1, 1, 1}), m.weight({1, 1, 1})},
        {{"hidden_size", Index{1}}});
    expectAsOnCpu(m.finish(states),
                  {.options = {.fallback = false, .backendOptions = {{"cuda_graphs", "false"}}}});
}

TEST_F(CardLimits, ATallStackOfProductsGoesInPieces) {
    ModelWriter m;
    expectAsOnCpu(m.finish({m.node("MatMul", {m.input("a", {1, kPastSixteenBits, 2, 3}),
                                              m.input("b", {1, kPastSixteenBits, 3, 1})})}));
}

} // namespace
} // namespace arenascope::test
