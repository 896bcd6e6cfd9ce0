#include "engine/insight/comparing/change_summary.h"
#include "engine/insight/comparing/time_differences.h"
#include "engine/insight/outline/outline.h"
#include "engine/load/open_model.h"
#include "tests/engine/insight/described.h"
#include "tests/support/small_transformer.h"

namespace arenascope::test {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

std::vector<std::string> titlesBelow(const Outline& outline, std::optional<int> parent) {
    std::vector<std::string> titles;
    for (const NodeGroup& group : outline.groups())
        if (group.parent == parent)
            titles.push_back(group.title().text());
    return titles;
}

TEST(Overview, NamesATransformersBlocksAndPointsOutThoseThatDiffer) {
    const Described model(SmallTransformer{.blocks = 6, .opset = 14, .tanhGelus = {1, 4}}.model());
    const Outline overview = Outline::byStructure(model.inspection, model.connections);
    EXPECT_THAT(titlesBelow(overview, {}), ElementsAre("MatMul", "Block × 6", "MatMul"));
    EXPECT_THAT(overview.groups()[1].remark.text(), StartsWith("Blocks 1, 4 differ"));
    EXPECT_THAT(titlesBelow(overview, 2), ElementsAre("Attention", "Feed-forward"));
    EXPECT_EQ(overview.groups()[3].detail.text(), "2 heads");
    EXPECT_EQ(overview.groups()[4].detail.text(), "16 → 32 → 16");
    for (const SourceId id : overview.order())
        EXPECT_EQ(overview.hides(id), model.inspection.model->graph.nodes[id].op == "Shape");
}

TEST(Overview, StacksAResNetsStages) {
    const Described model(must(openModel("sample:resnet18")));
    const auto titles = titlesBelow(Outline::byStructure(model.inspection, model.connections), {});
    EXPECT_EQ(std::ranges::count(titles, "Residual block × 2"), 4);
    EXPECT_EQ(titles.size(), 6);
}

TEST(Overview, FindsSqueezeAndExciteAndSeesThroughCodes) {
    ModelWriter m;
    const auto scale = m.constant(Tensor::scalar(0.1F));
    const auto conv = [&](const std::string& x) {
        return m.node("Conv", {x, m.weight({4, 4, 1, 1})});
    };
    const auto first = conv(m.input("x", {1, 4, 8, 8}));
    const auto x = m.node("DequantizeLinear", {m.node("QuantizeLinear", {first, scale}), scale});
    const auto gate = m.node("Sigmoid", {conv(conv(m.node("GlobalAveragePool", {x})))});
    const Described model(m.finish({m.node("Mul", {x, gate})}));
    const Outline overview = Outline::byStructure(model.inspection, model.connections);
    EXPECT_THAT(titlesBelow(overview, {}), ElementsAre("Conv", "Squeeze and excite"));
    EXPECT_EQ(overview.carrierOf(2), 0);
}

TEST(ChangeSummary, NamesEachCauseOnce) {
    const Described old(SmallTransformer{.blocks = 12}.model());
    const Described now(
        SmallTransformer{.blocks = 12, .opset = 14, .tanhGelus = {4, 7, 9}}.model());
    std::vector<std::string> lines;
    for (const Message& line :
         summarizeChanges(old.graph(), now.graph(), must(diffModels(old.graph(), now.graph()))))
        lines.push_back(line.text());
    EXPECT_THAT(lines, ElementsAre("the opset of ai.onnx: 17 is now 14", StartsWith("Add_"),
                                   "25 LayerNormalization became 9 nodes each",
                                   StartsWith("3 Gelu (Erf) became Gelu (Tanh), at "),
                                   testing::HasSubstr("ReduceMean +50")));
}

TEST(TimeDifferences, PutTheTimeOfAnAddedNodeOnItsBlock) {
    const Described old(SmallTransformer().model());
    const Described now(SmallTransformer{.opset = 14, .tanhGelus = {2}}.model());
    const auto timesOf = [](const Described& model) {
        OwnedTimes times;
        for (SourceId id = 0; const WrittenNode& node : model.inspection.model->graph.nodes)
            times.emplace_back(id++, node.op == "Tanh" ? 5 : node.op == "MatMul" ? 1 : 0);
        return times;
    };
    const auto blocks = compareTimes(old.graph(), timesOf(old), now.graph(), timesOf(now)).blocks;
    EXPECT_EQ(blocks.at(0).name.text(), "Block 2");
    EXPECT_EQ(blocks.at(0).ms, 8);
    EXPECT_EQ(blocks.at(0).otherMs, 13);
    EXPECT_EQ(blocks.at(1).ms, blocks.at(1).otherMs);
}

} // namespace
} // namespace arenascope::test
