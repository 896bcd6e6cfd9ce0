#include "tests/fuzz/seeded/rounds.h"
#include "tests/fuzz/targets.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace arenascope::fuzz {
namespace {

class FuzzTarget : public testing::TestWithParam<Target> {};

TEST_P(FuzzTarget, SurvivesSeededMutations) {
    const Target& target = GetParam();
    const std::vector<std::string> seeds = target.seeds();
    ASSERT_FALSE(seeds.empty());
    const long rounds = scaledRounds(target.name == "graphs"         ? 30
                                     : target.name == "mxnet_symbol" ? 200
                                                                     : 600);
    long accepted = 0;
    for (long round = 0; round < rounds; ++round) {
        Random random(round);
        std::string input = anyOf(seeds, random);
        for (auto changes = random.integer(1, 3); changes > 0; --changes) {
            const Mutation mutate = below(5, random) == 0 ? mutateBytes : target.mutate;
            input = mutate(input, anyOf(seeds, random), random);
        }
        ASSERT_NO_THROW(accepted += target.run(input) ? 1 : 0) << "in round " << round;
    }
    EXPECT_GT(accepted, rounds / 50) << "too few inputs get past the first checks";
}

INSTANTIATE_TEST_SUITE_P(All, FuzzTarget, testing::ValuesIn(targets().begin(), targets().end()),
                         [](const auto& named) { return std::string(named.param.name); });

TEST(FuzzFindings, NoneOfThemIsAFaultAnyMore) {
    namespace fs = std::filesystem;
    int replayed = 0;
    for (const fs::path& folder : fs::directory_iterator(test::sourcePath("tests/fuzz/findings"))) {
        const auto target = std::ranges::find(targets(), folder.filename().native(), &Target::name);
        ASSERT_NE(target, targets().end()) << folder;
        for (const fs::path& file : fs::directory_iterator(folder)) {
            EXPECT_NO_THROW(target->run(test::readFile(file))) << file;
            ++replayed;
        }
    }
    EXPECT_GT(replayed, 0);
}

} // namespace
} // namespace arenascope::fuzz
