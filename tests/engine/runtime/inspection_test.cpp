#include "engine/load/inspection.h"
#include "engine/load/open_model.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

using testing::HasSubstr;

// torchvision publishes the parameters, which leave out batch normalisation's running statistics,
// and the operations to three digits.
TEST(Inspection, CountsWhatTorchvisionPublishes) {
    const Inspection small = must(inspect(must(openModel("sample:resnet18"))));
    EXPECT_EQ(small.parameters, 11'689'512 + 9'600);
    EXPECT_NEAR(small.macs.value(), 1.814e9, 1e6);
    EXPECT_EQ(small.outputs[0].shapeText(), "N×1000");
    EXPECT_TRUE(small.model->untrained);

    const Inspection large = must(inspect(must(openModel("sample:resnet50"))));
    EXPECT_EQ(large.parameters, 25'557'032 + 53'120);
    EXPECT_NEAR(large.macs.value(), 4.089e9, 1e6);
}

TEST(Inspection, FollowsShapesThroughArithmeticOnThem) {
    ModelWriter m;
    const auto x = m.input("x", {"N", 8, "H", "W"});
    const auto pooled =
        m.node("MaxPool", {x}, {{"kernel_shape", Ints{2, 2}}, {"strides", Ints{2, 2}}});
    const auto batch = m.node("Gather", {m.node("Shape", {pooled}), m.integers({0})});
    const auto target = m.node("Concat", {batch, m.integers({-1, 4})}, {{"axis", 0}});
    const auto model = m.finish({m.node("Reshape", {pooled, target})});

    EXPECT_EQ(must(inspect(model)).outputs[0].shapeText(), "N×(2*(H/2)*(W/2))×4");
    EXPECT_EQ(must(inspect(model, {.dims = {{"H", 6}, {"W", 5}}})).outputs[0].shapeText(),
              "N×12×4");
    EXPECT_EQ(must(inspect(model)).nodes[0].outputBytes, std::nullopt);
    EXPECT_EQ(must(inspect(model, {.dims = {{"H", 6}, {"W", 5}}})).nodes[0].outputBytes,
              8 * 3 * 2 * 4);
}

TEST(Inspection, FollowsACountThatIsCappedWithReduceMin) {
    ModelWriter m;
    const auto scores = m.input("scores", {"boxes"});
    const auto counts =
        m.node("Concat", {m.integers({300}), m.node("Shape", {scores})}, {{"axis", 0}});
    const auto model =
        m.finish(m.nodeWithOutputs("TopK", 2, {scores, m.node("ReduceMin", {counts})}));
    EXPECT_EQ(must(inspect(model)).outputs[0].shapeText(), "(min(boxes,300))");
}

TEST(Inspection, GoesOnPastAnUnknownOperator) {
    ModelWriter m;
    const auto x = m.input("x", {1, 4});
    const auto odd = m.node("acme.Frobnicate", {x});
    const Inspection found = must(inspect(m.finish({m.node("Relu", {odd}), m.node("Tanh", {x})})));

    ASSERT_EQ(found.problems.size(), 1U);
    EXPECT_EQ(found.problems[0].text(),
              "node Frobnicate_0: the operator acme.Frobnicate is not supported");
    EXPECT_EQ(found.outputs[0].shapeText(), "?");
    EXPECT_EQ(found.outputs[1].shapeText(), "1×4");
    EXPECT_FALSE(found.macs);
}

TEST(Inspection, SortsNodesAndMarksCyclesAndDanglingInputs) {
    ModelWriter m;
    const auto x = m.input("x", {2});
    const auto early = m.node("Relu", {"Abs_1"});
    m.node("Abs", {x});
    m.node("Add", {x, "Neg_3"});
    m.node("Neg", {"Add_2"});
    m.node("Exp", {"nowhere"});
    const Inspection found = must(inspect(m.finish({early})));

    EXPECT_EQ(found.outputs[0].shapeText(), "2");
    ASSERT_EQ(found.problems.size(), 2U);
    EXPECT_THAT(found.problems[0].text(), HasSubstr("depends on its own output"));
    EXPECT_THAT(found.problems[1].text(), HasSubstr("nothing makes its input nowhere"));
}

TEST(Inspection, RefusesChoicesThatDoNotFit) {
    const auto model = must(openModel("sample:resnet18"));
    EXPECT_THAT(errorOf(inspect(model, {.shapes = {{"", {1, 3, 100, 100}}}})),
                HasSubstr("input has the shape N×3×224×224, which 1×3×100×100 does not fit"));
    EXPECT_THAT(errorOf(inspect(model, {.shapes = {{"data", {1}}}})),
                HasSubstr("the inputs are input"));
    EXPECT_THAT(errorOf(inspect(model, {.dims = {{"T", 4}}})), HasSubstr("the open ones are N"));
}

} // namespace
} // namespace arenascope::test
