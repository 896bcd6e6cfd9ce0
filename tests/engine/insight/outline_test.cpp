#include "engine/core/random.h"
#include "engine/insight/outline/outline.h"
#include "engine/insight/outline/repeats.h"
#include "engine/load/open_model.h"
#include "tests/engine/insight/described.h"

#include <set>

namespace arenascope::test {
namespace {

using testing::ElementsAre;

/// A chain of nodes with these names.
std::shared_ptr<const Model> chainNamed(const std::vector<std::string>& names) {
    ModelWriter m;
    std::string last = m.input("x", {1});
    for (const std::string& name : names) {
        last = m.node("Relu", {last});
        m.graph().nodes.back().name = name;
    }
    return m.finish({last});
}

TEST(Repeats, AreFoundWithTheirShortestPeriodAndCutWhereThatIsCheapest) {
    const std::vector symbols{9, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 8};
    std::vector<int> costs(symbols.size() + 1, 2);
    EXPECT_THAT(findRepeats(symbols, costs), ElementsAre(Repeat{1, 4, 4}));
    costs[3] = costs[7] = costs[11] = 1;
    EXPECT_THAT(findRepeats(symbols, costs), ElementsAre(Repeat{3, 4, 4}));
    EXPECT_THAT(findRepeats(std::span(symbols).first(9), costs), testing::IsEmpty());
}

TEST(Outline, NestsScopesAndLeavesOutTheOneThatAllShare) {
    const Described model(
        chainNamed({"/net/a/p/1", "/net/a/p/2", "/net/a/p/3", "/net/a/4", "/net/b/5", "/net/b/6",
                    "/net/ab/7", "/net/ab/8", "/net/ab/9"}));
    const Outline outline = Outline::byScopes(model.inspection, model.connections);
    std::vector<std::string> groups;
    for (const NodeGroup& group : outline.groups())
        groups.push_back(group.name + " " + toText(group.size()));
    EXPECT_THAT(groups, ElementsAre("/net/a 4", "/net/a/p 3", "/net/ab 3"));
    EXPECT_EQ(outline.foldHiding(0, {true, true, true}), 0);
    EXPECT_EQ(outline.foldHiding(0, {false, true, true}), 1);
    EXPECT_EQ(outline.foldHiding(4, {true, true, true}), std::nullopt);
    EXPECT_EQ(outline.revealing(1, {true, true, true}), (Folds{false, false, true}));
    EXPECT_EQ(outline.initialFolds(), Folds(3, false));
}

TEST(Outline, AGroupHasTheTotalsOfItsNodes) {
    const Described model(must(openModel("sample:resnet18")));
    const Outline outline = Outline::byScopes(model.inspection, model.connections);
    const auto stage = std::ranges::find(outline.groups(), "layer1", &NodeGroup::name);
    ASSERT_NE(stage, outline.groups().end());
    EXPECT_EQ(stage->macs, Index{4} * 56 * 56 * 64 * 64 * 9);
    EXPECT_GE(stage->parameters, 4 * 64 * 64 * 9);
}

TEST(Outline, ABigGraphOpensInFewBoxesAndNoFoldMakesAnEdgeRunBack) {
    Random random(3);
    ModelWriter m;
    std::vector<std::string> tensors{m.input("x", {1})};
    for (Index i = 0; i < 3000; ++i) {
        const std::string& earlier = tensors[random.integer(std::max<Index>(i - 40, 0), i)];
        const bool repeats = i > 1000 && i < 2000;
        tensors.push_back(m.node((repeats ? i % 5 : random.integer(0, 2)) == 0 ? "Add" : "Mul",
                                 {tensors.back(), earlier}));
    }
    const Described model(m.finish({tensors.back()}));
    const Outline outline = Outline::byScopes(model.inspection, model.connections);

    Folds folds = outline.initialFolds();
    for (int round = 0; round < 5; ++round) {
        // A box's place is that of its first node.
        const auto placeOf = [&](int id) {
            const std::optional<int> group = outline.foldHiding(id, folds);
            return group ? outline.groups()[*group].begin : id;
        };
        std::set<int> boxes;
        for (const SourceId id : model.connections.order()) {
            boxes.insert(placeOf(id));
            for (const int reader : model.connections.readersOf(id))
                ASSERT_LE(placeOf(id), placeOf(reader));
        }
        EXPECT_TRUE(round > 0 || (boxes.size() >= 10 && boxes.size() <= 300)) << boxes.size();
        for (auto&& folded : folds)
            folded = random.integer(0, 1) == 0;
    }
}

} // namespace
} // namespace arenascope::test
