#include "tests/fuzz/random_graph.h"
#include "tests/fuzz/seeded/rounds.h"

#include <gmock/gmock.h>

#include <set>

namespace arenascope::fuzz {
namespace {

TEST(RandomGraphs, GiveTheSameOutputsOptimisedAndPlain) {
    std::set<std::string> operators;
    for (long seed = 0; seed < scaledRounds(300); ++seed) {
        std::vector<std::string> steps;
        EXPECT_NO_THROW(steps = requireAgreement(randomGraph(seededChoices(seed))))
            << "with seed " << seed;
        operators.insert(steps.begin(), steps.end());
    }
    EXPECT_THAT(operators, testing::IsSupersetOf({"Activate", "FusedAttention", "FusedConv",
                                                  "FusedMatMul", "InputFusedConv", "Rearrange"}));
}

} // namespace
} // namespace arenascope::fuzz
