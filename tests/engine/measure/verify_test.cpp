#include "engine/verify/verify.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

#include <cmath>

namespace arenascope::test {
namespace {

/// Exp, LeakyRelu of the negation, and Abs.
std::shared_ptr<const Model> leaky(float slope, const std::string& input = "x") {
    ModelWriter m;
    const auto negative = m.node("Neg", {m.node("Exp", {m.input(input, {"N", 4})})});
    return m.finish({m.node("Abs", {m.node("LeakyRelu", {negative}, {{"alpha", slope}})})});
}

TEST(Verify, TwoBackEndsAgree) {
    const Verification result =
        must(verify({leaky(0.5F), {.backend = "cpu-plain"}}, {leaky(0.5F)}));
    EXPECT_TRUE(result.agree());
    EXPECT_EQ(result.outputs.size(), 1U);
    EXPECT_FALSE(result.firstDifference);
}

TEST(Verify, NamesTheFirstNodeThatDiffers) {
    const Verification result = must(verify({leaky(0.5F)}, {leaky(0.6F, "renamed")}));
    EXPECT_FALSE(result.agree());
    EXPECT_NEAR(result.maxError, 0.2, 1e-5);
    ASSERT_TRUE(result.firstDifference);
    EXPECT_EQ(result.firstDifference->node, "LeakyRelu_2");
    EXPECT_TRUE(must(verify({leaky(0.5F)}, {leaky(0.6F)}, {.tolerance = 0.3})).agree());
}

TEST(Verify, UsesTheGivenInputs) {
    const auto scaled = [](float factor) {
        ModelWriter m;
        return m.finish({m.node("Div", {m.input("x", {"N"}), m.constant(Tensor::scalar(factor))})});
    };
    const VerifyOptions zeros{.inputs = {{"", Tensor::vector<float>({0, 0})}}};
    EXPECT_TRUE(must(verify({scaled(1)}, {scaled(2)}, zeros)).agree());
    EXPECT_TRUE(std::isinf(must(verify({scaled(1)}, {scaled(0)}, zeros)).maxError));
}

TEST(Verify, RefusesModelsThatCannotBePaired) {
    ModelWriter m;
    const auto sum = m.node("Add", {m.input("a", {1}), m.input("b", {1})});
    EXPECT_EQ(errorOf(verify({leaky(1)}, {m.finish({sum})})),
              "one model has 1 inputs, and the other 2");
}

} // namespace
} // namespace arenascope::test
