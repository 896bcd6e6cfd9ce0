#include "engine/compile/run_once.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

#include <cmath>

namespace arenascope::test {
namespace {

constexpr Index kDraws = 100'000;

std::vector<Tensor> drawn(const std::shared_ptr<const Model>& model, int threads = 1) {
    return must(runOnce(model, {}, {.threads = threads, .fallback = false}));
}

/// The share of the elements that are below a number.
double shareBelow(const Tensor& tensor, double number) {
    double below = 0;
    for (Index i = 0; i < tensor.elements(); ++i)
        below += tensor.numberAt(i) < number ? 1 : 0;
    return below / static_cast<double>(tensor.elements());
}

TEST(RandomOperators, FollowTheirDistributions) {
    ModelWriter m;
    const auto chances = m.node("Expand", {m.constant(Tensor::scalar(0.3F)), m.integers({kDraws})});
    const auto logits = Tensor::of<float>({std::log(1.F), std::log(3.F), std::log(6.F)}, {1, 3});
    const std::vector<Tensor> y = drawn(m.finish(
        {m.node("RandomUniform", {}, {{"shape", Ints{kDraws}}, {"low", -2.F}, {"high", 6.F}}),
         m.node("RandomNormalLike", {chances}, {{"mean", 5.F}, {"scale", 2.F}, {"dtype", 11}}),
         m.node("Bernoulli", {chances}),
         m.node("Multinomial", {m.constant(logits)}, {{"sample_size", kDraws}})}));

    EXPECT_EQ(shareBelow(y[0], -2), 0);
    EXPECT_NEAR(shareBelow(y[0], 0), 0.25, 0.01);
    EXPECT_EQ(shareBelow(y[0], 6), 1);
    EXPECT_EQ(y[1].type, DataType::Float64);
    for (const double deviations : {-2.0, -1.0, 0.0, 0.5, 2.0})
        EXPECT_NEAR(shareBelow(y[1], 5 + 2 * deviations), std::erfc(-deviations / std::sqrt(2)) / 2,
                    0.01);
    EXPECT_NEAR(shareBelow(y[2], 1), 0.7, 0.01);
    EXPECT_EQ(y[3].type, DataType::Int32);
    EXPECT_EQ(y[3].shape, (Shape{1, kDraws}));
    EXPECT_NEAR(shareBelow(y[3], 1), 0.1, 0.01);
    EXPECT_NEAR(shareBelow(y[3], 2), 0.4, 0.01);
}

TEST(RandomOperators, DifferByNodeAndByRunButNotByThreads) {
    ModelWriter m;
    const auto noise = [&] { return m.node("RandomNormal", {}, {{"shape", Ints{10'000}}}); };
    const auto model = m.finish({noise(), noise()});
    ExactRunner runner(model, {.threads = 1, .fallback = false});
    const std::vector<Tensor> first = must(runner.run({}));
    EXPECT_GT(relativeError(first[0], first[1]), 1);
    EXPECT_GT(relativeError(first[0], must(runner.run({}))[0]), 1);
    EXPECT_EQ(relativeError(first[0], drawn(model, 3)[0]), 0);
}

} // namespace
} // namespace arenascope::test
