#include "engine/insight/comparing/model_diff.h"
#include "tests/engine/insight/described.h"

namespace arenascope::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Variation {
    std::string activation = "Relu";
    bool hasExtraNode = false;
    bool swapsOperands = false;
    float scale = 3;
    float slope = 0.5F;
    Index width = 2;
};

/// Two like branches, their difference, and a tail. Its nodes' names only count them.
ModelWriter network(const Variation& variation = {}) {
    ModelWriter m;
    std::string x = m.input("x", {"N", variation.width});
    if (variation.hasExtraNode)
        x = m.node("Neg", {x});
    std::vector<std::string> branches;
    for (const float first : {1.0F, variation.scale})
        branches.push_back(m.node(
            "Tanh", {m.node("Mul", {x, m.constant(Tensor::of<float>({first, 4}, {2, 1, 1}))})}));
    branches[0] = m.node("LeakyRelu", {branches[0]}, {{"alpha", variation.slope}});
    if (variation.swapsOperands)
        std::swap(branches[0], branches[1]);
    m.node("Abs", {m.node(variation.activation, {m.node("Sub", branches)})});
    m.graph().nodes.back().outputs = {"y"};
    return m;
}

ModelDiff diffOf(const ModelWriter& first, const ModelWriter& second) {
    return must(diffModels(Described(first.finish({"y"})).graph(),
                           Described(second.finish({"y"})).graph()));
}

std::vector<std::string> changesOf(const Variation& variation) {
    std::vector<std::string> lines;
    for (const NodeChange& change : diffOf(network(), network(variation)).changes) {
        lines.push_back(std::array{"+", "-", "~"}[static_cast<int>(change.kind())] + change.op);
        for (const Message& detail : change.details)
            lines.back() += ": " + detail.text();
    }
    return lines;
}

TEST(Diff, MeasuresNarrowWeightsAndSeesAttributesThatWeCannotRead) {
    const auto dequantising = [](float last, const std::string& encoded) {
        ModelWriter m;
        const Tensor codes =
            must(Tensor::convert(Tensor::vector<float>({1, last}), DataType::Int4));
        const auto weight = m.node("DequantizeLinear", {m.constant(codes), m.input("scale", {})});
        m.node("custom.Op", {weight}, {{"type", UnreadAttribute{encoded}}});
        m.graph().nodes.back().outputs = {"y"};
        return m;
    };
    const ModelDiff diff = diffOf(dequantising(-8, "a"), dequantising(7, "b"));
    ASSERT_EQ(diff.changes.size(), 2U);
    EXPECT_EQ(diff.changes[0].weights.at(0).largest, 15);
}

TEST(Diff, OtherNamesAndAnotherOrderAreNoChange) {
    ModelWriter other = network();
    std::ranges::reverse(other.graph().nodes);
    for (WrittenNode& node : other.graph().nodes)
        node.name = "my " + node.name + " layer";
    const ModelDiff diff = diffOf(network(), other);
    EXPECT_THAT(diff.changes, IsEmpty());
    EXPECT_EQ(diff.unchanged, 8);
    EXPECT_EQ(diff.renamed, 8);
}

TEST(Diff, AnInsertedNodeIsTheOnlyChangeThoughItRenumbersAllOthers) {
    EXPECT_THAT(changesOf({.hasExtraNode = true}), ElementsAre("+Neg"));
    EXPECT_EQ(diffOf(network({.hasExtraNode = true}), network()).count(NodeChange::Kind::Removed),
              1);
}

TEST(Diff, NamesWhatChangedInANode) {
    EXPECT_THAT(changesOf({.activation = "Sigmoid"}), ElementsAre("~Relu: Relu is now Sigmoid"));
    EXPECT_THAT(changesOf({.slope = 0.25F}), ElementsAre("~LeakyRelu: alpha: 0.5 is now 0.25"));
    EXPECT_THAT(changesOf({.swapsOperands = true}),
                ElementsAre(testing::StartsWith("~Sub: it reads")));
    EXPECT_THAT(changesOf({.width = 5}), ElementsAre("~input: float32 N×2 is now float32 N×5",
                                                     testing::StartsWith("~output")));
}

TEST(Diff, MeasuresTheDistanceBetweenWeights) {
    const ModelDiff diff = diffOf(network(), network({.scale = 4}));
    ASSERT_EQ(diff.changes.size(), 1U);
    EXPECT_EQ(diff.changes[0].name, "Mul_2");
    EXPECT_DOUBLE_EQ(diff.changes[0].weights.at(0).relative, 0.2); // From (3, 4) to (4, 4).
    EXPECT_DOUBLE_EQ(diff.changes[0].weights.at(0).largest, 1);
}

TEST(Diff, AWeightInAnotherSlotIsAChange) {
    const auto subtracting = [](bool fromWeight) {
        ModelWriter m;
        std::vector operands{m.input("x", {2}), m.constant(Tensor::of<float>({1, 2}, {2}))};
        if (fromWeight)
            std::swap(operands[0], operands[1]);
        m.node("Sub", operands);
        m.graph().nodes.back().outputs = {"y"};
        return m;
    };
    EXPECT_EQ(diffOf(subtracting(false), subtracting(true)).changes.at(0).details.at(0).text(),
              "its weights have other places among its inputs");
}

TEST(Diff, ComparesWhatABodyGivesByValueAndByPosition) {
    const auto choosing = [](float value, bool swapped) {
        ModelWriter branch;
        std::vector outputs{branch.node("Neg", {"x"}),
                            branch.constant(Tensor::of<float>({value, 0}, {2}))};
        if (swapped)
            std::swap(outputs[0], outputs[1]);
        const auto body = std::make_shared<const WrittenGraph>(branch.finish(outputs)->graph);
        ModelWriter m;
        m.input("x", {2});
        m.node("If", {m.input("flag", {}, DataType::Bool)},
               {{"then_branch", body}, {"else_branch", body}});
        m.graph().nodes.back().outputs = {"y", "z"};
        return m;
    };
    EXPECT_THAT(diffOf(choosing(1, false), choosing(1, false)).changes, IsEmpty());
    EXPECT_EQ(diffOf(choosing(1, false), choosing(2, false)).changes.size(), 1U);
    EXPECT_EQ(diffOf(choosing(1, false), choosing(1, true)).changes.size(), 1U);
}

TEST(Diff, RefusesAFunctionThatCallsItself) {
    ModelWriter inner;
    inner.graph().inputs = {{"a"}};
    const auto again = inner.node("my.Again", {inner.node("my.Again", {"a"})});
    ModelWriter m;
    Model model = *m.finish({m.node("my.Again", {m.input("x", {2})})});
    model.functions["my.Again"] = {inner.finish({again})->graph};
    const Described described(std::make_shared<const Model>(model));
    EXPECT_THAT(diffModels(described.graph(), described.graph()).error().text(),
                testing::HasSubstr("too deep or too many"));
}

TEST(Diff, QuotesOnlyShortMetadata) {
    Model before = *network().finish({"y"});
    Model after = before;
    const std::string lengthy(100, 'x');
    before.metadata = {{"author", "A"}, {"names", lengthy}, {"old", lengthy}};
    after.metadata = {{"author", "B"}, {"names", lengthy + 'y'}, {"recipe", lengthy}};
    const ModelDiff diff = must(diffModels(Described(std::make_shared<Model>(before)).graph(),
                                           Described(std::make_shared<Model>(after)).graph()));
    std::vector<std::string> notes;
    std::ranges::transform(diff.notes, std::back_inserter(notes),
                           [](const Message& note) { return note.text(); });
    EXPECT_THAT(notes,
                ElementsAre("the metadata author: A is now B", "the metadata names has changed",
                            "the metadata old is gone", "the metadata recipe is new"));
}

TEST(Diff, LooksInsideBodies) {
    const auto choosing = [](const std::string& op) {
        ModelWriter branch;
        const auto body =
            std::make_shared<const WrittenGraph>(branch.finish({branch.node(op, {"x"})})->graph);
        ModelWriter m;
        m.input("x", {2});
        m.node("If", {m.input("flag", {}, DataType::Bool)},
               {{"then_branch", body}, {"else_branch", body}});
        m.graph().nodes.back().outputs = {"y"};
        return m;
    };
    EXPECT_THAT(diffOf(choosing("Neg"), choosing("Neg")).changes, IsEmpty());
    EXPECT_EQ(diffOf(choosing("Neg"), choosing("Abs")).changes.at(0).details.at(1).text(),
              "the nodes of then_branch differ: 1 of them");
}

} // namespace
} // namespace arenascope::test
