#include "engine/compile/run_once.h"
#include "engine/edit/cut_model.h"
#include "engine/execute/bindings.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

TEST(CutAt, DropsWhatTheNewOutputsDoNotNeed) {
    ModelWriter m;
    const auto negated = m.node("Neg", {m.input("x", {2})});
    const auto model =
        m.finish({m.node("Unknown", {negated, m.input("mask", {2}), m.weight({2})})});

    const auto cut = must(cutAt(model, std::array{negated}));
    EXPECT_EQ(cut->graph.inputs.size(), 1U);
    EXPECT_TRUE(cut->graph.weights.empty());
    const auto outputs = must(runOnce(cut, {{"x", Tensor::vector<float>({1, -2})}}));
    EXPECT_EQ(relativeError(outputs.at(0), Tensor::vector<float>({-1, 2})), 0);

    EXPECT_THAT(errorOf(cutAt(model, std::array<std::string, 1>{"y"})),
                testing::HasSubstr("no tensor y"));
}

} // namespace
} // namespace arenascope::test
