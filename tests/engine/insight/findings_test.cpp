#include "engine/compile/batching.h"
#include "engine/formats/onnx/dialect.h"
#include "engine/insight/bodies.h"
#include "engine/insight/findings.h"
#include "engine/insight/tensor_statistics.h"
#include "tests/engine/insight/described.h"

#include <cmath>

namespace arenascope::test {
namespace {

using testing::ElementsAre;

TEST(Findings, ListFaultsWrongDeclarationsAndUnusedWeightsWithTheirNodes) {
    ModelWriter m;
    const auto y = m.node("Relu", {m.input("x", {2, 3})});
    m.graph().intermediates.push_back({y, DataType::Float32, {{Index{2}, Index{4}}}});
    m.weight({5});
    const Described model(m.finish({m.node("Frobnicate", {y}), m.node("Add", {y, m.weight({7})})}));

    std::vector<std::pair<Finding::Kind, std::optional<int>>> found;
    for (const Finding& finding : findProblems(model.inspection, model.connections, false))
        found.emplace_back(finding.kind, finding.at);
    using enum Finding::Kind;
    using testing::Pair;
    EXPECT_THAT(found, ElementsAre(Pair(Fault, 1), Pair(Fault, 2), Pair(ShapeConflict, 0),
                                   Pair(UnusedWeight, std::nullopt)));
    EXPECT_EQ(NodeNames(model.inspection.model->graph).find("Add_2/inner:bias"), 2);
}

TEST(Findings, NameTheNodeThatHoldsTheBatch) {
    for (const DeclaredDim& batch : {DeclaredDim("N"), DeclaredDim(Index{1})}) {
        ModelWriter m;
        const auto y = m.node("Relu", {m.input("x", {batch, 3})});
        EXPECT_EQ(findBatchObstacle(*m.finish({y}), {}), std::nullopt);
        const auto mixed = m.node("Softmax", {y}, {{"axis", 0}});
        EXPECT_EQ(findBatchObstacle(*m.finish({mixed}), {}).value().node, mixed);
    }
}

TEST(Bodies, ALoopsBodyGetsTheTypesOfWhatItCarriesAndCaptures) {
    ModelWriter inner;
    inner.graph().inputs = {{"i"}, {"go"}, {"sum"}};
    const auto next = inner.node("Add", {"sum", inner.node("MatMul", {"x", "constant_0"})});
    ModelWriter m;
    m.input("x", {"N", 3});
    m.weight({3, 5});
    const auto body = std::make_shared<const WrittenGraph>(inner.finish({"go", next})->graph);
    const Described outer(m.finish(
        {m.node("Loop", {m.constant(Tensor::scalar<Index>(4)), "", m.input("start", {"N", 5})},
                {{"body", body}})}));

    const Model& model = *outer.inspection.model;
    ASSERT_THAT(bodyNames(model, model.graph.nodes[0]), ElementsAre("body"));
    const Described entered(bodyOf(outer.inspection, outer.connections, 0, "body"));
    EXPECT_THAT(entered.inspection.problems, testing::IsEmpty());
    EXPECT_EQ(entered.inspection.outputs[1].shapeText(), "N×5");
    EXPECT_EQ(entered.inspection.parameters, 15);
}

TEST(Bodies, AFunctionsBodyGetsItsCallsOperandsAndAttributes) {
    ModelWriter inner;
    inner.graph().inputs = {{"a"}};
    const auto joined = inner.node("Concat", {"a", "a"}, {{"axis", AttributeReference{"along"}}});
    ModelWriter m;
    Model model = *m.finish({m.node("my.Twice", {m.input("x", {2, 3})}, {{"along", 1}})});
    model.functions["my.Twice"] = {inner.finish({joined})->graph};
    model.dialect = onnx::makeDialect(model.opsets, model.functions);

    const Described outer(std::make_shared<const Model>(model));
    ASSERT_THAT(bodyNames(model, model.graph.nodes[0]), ElementsAre("my.Twice"));
    const Described entered(bodyOf(outer.inspection, outer.connections, 0, "my.Twice"));
    EXPECT_EQ(entered.inspection.outputs[0].shapeText(), "2×6");
}

TEST(TensorStatistics, CountWhatIsNotFiniteApart) {
    const auto found = statisticsOf(Tensor::vector<float>({0, 2, 4, 10, NAN, -INFINITY}), 5);
    EXPECT_THAT((std::array{found.zeros, found.nans, found.infinities}), ElementsAre(1, 1, 1));
    EXPECT_THAT((std::array{found.minimum, found.maximum}), ElementsAre(0, 10));
    EXPECT_DOUBLE_EQ(found.mean, 4);
    EXPECT_DOUBLE_EQ(found.deviation, std::sqrt(14));
    EXPECT_THAT(found.histogram, ElementsAre(1, 1, 1, 0, 1));
    EXPECT_THAT(statisticsOf(Tensor::vector<double>({-1e308, 1e308}), 2).histogram,
                ElementsAre(1, 1));
    EXPECT_THAT(statisticsOf(Tensor::vector<Index>({7, 7}), 3).histogram, ElementsAre(0, 2, 0));
    EXPECT_THAT(statisticsOf(Tensor::vector<float>({NAN})).histogram, testing::IsEmpty());
}

} // namespace
} // namespace arenascope::test
