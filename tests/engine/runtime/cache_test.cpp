#include "engine/compile/compile.h"
#include "engine/execute/bindings.h"
#include "engine/load/open_model.h"
#include "tests/support/files.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

using namespace testing;

/// Its first output is the sum of all the tokens so far.
std::shared_ptr<const Model> summing(const std::string& past, const std::string& present,
                                     bool passesThroughRelu = false) {
    ModelWriter m;
    const auto tokens = m.input("x", {"N", "new", 1});
    auto all = m.node("Concat", {m.input(past, {"N", {}, 1}), tokens}, {{"axis", Index{1}}});
    if (passesThroughRelu)
        all = m.node("Relu", {all});
    m.graph().nodes.push_back(
        {.name = "keep", .op = "Identity", .inputs = {all}, .outputs = {present}});
    return m.finish({m.node("ReduceSum", {all, m.integers({1})}), present});
}

std::vector<float> sumsOfCounting(const std::shared_ptr<const Program>& program) {
    Bindings bindings = must(Bindings::create(program));
    const auto executor = must(Executor::create(program));
    must(bindings.setCachedTokens(0));
    std::vector<float> sums;
    for (const float token : {1.0F, 2.0F, 3.0F, 4.0F}) {
        *bindings.inputs()[0].as<float>() = token;
        must(bindings.runOn(*executor));
        sums.push_back(*bindings.outputs()[0].as<float>());
        must(bindings.keepNewTokens());
    }
    return sums;
}

TEST(Cache, IsKnownByTheNamesThatExportersGive) {
    for (const auto& [past, present] : {std::pair{"past_key_values.0.key", "present.0.key"},
                                        {"past_key_values_key_0", "present_key_values_key_0"},
                                        {"past_key_values.0.decoder.key", "present.0.decoder.key"},
                                        {"past_key_self_0", "present_key_self_0"},
                                        {"past_0", "present_0"}})
        EXPECT_TRUE(findCachePorts(summing(past, present)->graph)) << past;
    EXPECT_FALSE(findCachePorts(summing("past.0.key", "present.0.value")->graph));
    EXPECT_FALSE(findCachePorts(summing("past_values", "present_values")->graph));
}

TEST(Cache, AReaderThatIsNoAttentionSeesOnlyTheTokensSoFar) {
    const auto program = must(compile(summing("past", "present"), {.cacheTokens = 6}));
    EXPECT_TRUE(program->cache.value().growsInPlace);
    EXPECT_EQ(program->cache.value().bytes, 24);
    EXPECT_EQ(program->portBytes, 24 + 4 + 4);
    EXPECT_THAT(sumsOfCounting(program), ElementsAre(1, 3, 6, 10));
}

TEST(Cache, OneThatIsChangedAsItGrowsTakesTurnsWithItsCopy) {
    const auto program = must(compile(summing("past", "present", true), {.cacheTokens = 6}));
    EXPECT_FALSE(program->cache.value().growsInPlace);
    EXPECT_THAT(program->notices,
                Contains(Property(&Message::text, HasSubstr("each token copies the cache"))));
    EXPECT_THAT(sumsOfCounting(program), ElementsAre(1, 3, 6, 10));
}

TEST(Cache, MustHaveRoomForTheLongestPrompt) {
    EXPECT_THAT(errorOf(compile(summing("past", "present"),
                                {.shapes = {.maxDims = {{"new", 7}}}, .cacheTokens = 6})),
                HasSubstr("--cache raises that"));
}

TEST(Cache, AttentionReadsItWhereItLies) {
    const auto model = must(openModel(sourcePath("tests/references/decoders/torch.onnx")));
    const auto program = must(compile(
        model,
        {.shapes = {.maxDims = {{"sequence_length", 2}}}, .maxBatch = 2, .cacheTokens = 4096}));
    EXPECT_EQ(std::ranges::count(program->steps, "FusedAttention", &StepSummary::op), 2);
    const std::size_t oneLayersKeys = program->cache.value().bytes / 4;
    EXPECT_LT(program->arena.arenaBytes, oneLayersKeys / 2);
}

} // namespace
} // namespace arenascope::test
