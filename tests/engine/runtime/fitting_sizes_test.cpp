#include "engine/compile/compile.h"
#include "engine/execute/seeded_inputs.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

#include <gmock/gmock.h>

namespace arenascope::test {
namespace {

using namespace testing;

class FittingSizes : public Test {
protected:
    static std::vector<std::string> inputShapes(const std::shared_ptr<const Model>& model,
                                                const ShapeChoices& choices = {}) {
        const auto program = must(compile(model, {.shapes = choices}));
        std::vector<std::string> shapes;
        shapes.reserve(program->inputs.size());
        for (const Port& input : program->inputs)
            shapes.push_back(toText(input.type.shape));
        return shapes;
    }

    /// Adds the first rows of a table of 77 positions.
    std::shared_ptr<const Model> positioned() {
        const auto x = m.input("x", {"N", "tokens", 8});
        const auto length = m.node("Shape", {x}, {{"start", Index{1}}, {"end", Index{2}}});
        const auto rows =
            m.node("Slice", {m.weight({1, 77, 8}), m.integers({0}), length, m.integers({1})});
        return m.finish({m.node("Add", {x, rows})});
    }

    /// Its mask comes before the cache, and has a length of this name.
    std::shared_ptr<const Model> decoder(const std::string& total) {
        const auto added = m.node("Unsqueeze", {m.input("x", {"N", "new", 4}), m.integers({1})});
        const auto mask = m.input("attention_mask", {"N", total}, DataType::Int64);
        const auto all = m.node("Concat", {m.input("past_key", {"N", 1, "past", 4}), added},
                                {{"axis", Index{2}}});
        const auto weights =
            m.node("Unsqueeze", {m.node("Cast", {mask}, {{"to", Index{1}}}), m.integers({1, 3})});
        return m.finish({m.node("Mul", {all, weights})});
    }

    ModelWriter m;
};

TEST_F(FittingSizes, ASequenceStaysWithinItsTableOfPositions) {
    EXPECT_THAT(inputShapes(positioned()), ElementsAre("N×77×8"));
}

TEST_F(FittingSizes, ASizeThatCannotFitIsNamedWithItsRange) {
    EXPECT_THAT(errorOf(compile(positioned(), {.shapes = {.dims = {{"tokens", 100}}}})),
                HasSubstr("dimension tokens cannot be 100; it must be from 1 to 77"));
}

TEST_F(FittingSizes, ASignalFillsItsWindowAndAudioLastsASecond) {
    const auto frames = [&](const std::string& name) {
        const auto x =
            m.node("Unsqueeze", {m.input(name, {"N", name + "_samples"}), m.integers({1})});
        return m.node("Conv", {x, m.weight({1, 1, 400})}, {{"strides", Ints{160}}});
    };
    const auto model = m.finish({frames("x"), frames("input_values")});
    EXPECT_THAT(inputShapes(model), ElementsAre("N×400", "N×16000"));
    EXPECT_THAT(
        errorOf(compile(model, {.shapes = {.dims = {{"x_samples", 9}}}})),
        AllOf(HasSubstr("x_samples cannot be 9; it must be 400 or more"),
              HasSubstr("input_values_samples was not given, so it is set to 16000; --dim")));
}

TEST_F(FittingSizes, AStrideLeadsToTheEvenSizeAndNotToOneThatBroadcasts) {
    const auto x = m.node("Conv", {m.input("x", {"N", "bins", "time"}), m.weight({2, 80, 3})},
                          {{"strides", Ints{2}}, {"pads", Ints{1, 1}}});
    EXPECT_THAT(inputShapes(m.finish({m.node("Add", {x, m.weight({2, 1500})})})),
                ElementsAre("N×80×3000"));
}

TEST_F(FittingSizes, AnImageHasTheSizeInTheMetadata) {
    auto model =
        std::make_shared<Model>(*m.finish({m.node("Relu", {m.input("x", {"N", 3, "h", "w"})})}));
    model->metadata["imgsz"] = "[96, 64]";
    EXPECT_THAT(inputShapes(model), ElementsAre("N×3×96×64"));
    model->metadata["imgsz"] = "[-1, \"wide\"]";
    EXPECT_THAT(inputShapes(model), ElementsAre("N×3×224×224"));
}

TEST_F(FittingSizes, AMaskCoversTheCacheAndTheNewTokensWhateverItsName) {
    const auto model = decoder("past + 1");
    EXPECT_THAT(inputShapes(model), ElementsAre("N×1×4", "N×129", "N×1×128×4"));
    EXPECT_THAT(inputShapes(model, {.dims = {{"past", 0}}}),
                ElementsAre("N×1×4", "N×1", "N×1×0×4"));
    EXPECT_THAT(inputShapes(model, {.dims = {{"past", 5}, {"new", 3}}}), Contains("N×8"));
    EXPECT_THAT(errorOf(compile(model, {.shapes = {.dims = {{"new", 0}}}})),
                HasSubstr("cannot be 0"));
}

TEST_F(FittingSizes, AMaskFollowsACacheThatChangesBetweenRuns) {
    const auto program = must(compile(decoder("total"), {.shapes = {.maxDims = {{"past", 9}}}}));
    Bindings bindings = must(Bindings::create(program));
    must(bindings.setDim("past", 4));
    must(bindings.runOn(*must(Executor::create(program))));
    EXPECT_EQ(toText(bindings.outputs()[0].shape), "1×1×5×4");
}

TEST_F(FittingSizes, ANameThatIsASumIsEvaluated) {
    const auto model = m.finish({m.node("Neg", {m.input("x", {"N", "a", "b"})}),
                                 m.node("Neg", {m.input("y", {"N", "a + b + 2"})})});
    EXPECT_THAT(inputShapes(model, {.dims = {{"a", 10}}}), ElementsAre("N×10×128", "N×140"));
}

TEST_F(FittingSizes, InputsAreSeededByTheirRoles) {
    std::vector outputs{m.node("Neg", {m.input("image", {"N", 3, 6, 5})})};
    for (const auto& [name, dims] : std::vector<std::pair<std::string, std::vector<DeclaredDim>>>{
             {"attention_mask", {"N", 4}},
             {"position_ids", {"N", 4}},
             {"orig_target_sizes", {"N", 2}},
             {"input_lengths", {"N"}}})
        outputs.push_back(m.node("Neg", {m.input(name, dims, DataType::Int64)}));
    const Bindings bindings = must(Bindings::create(must(compile(m.finish(outputs)))));
    seedInputs(bindings);
    const auto values = [&](int input) {
        const std::span<const Index> all = bindings.inputs()[input].values<Index>();
        return std::vector(all.begin(), all.end());
    };
    EXPECT_THAT(values(1), ElementsAre(1, 1, 1, 1));
    EXPECT_THAT(values(2), ElementsAre(0, 1, 2, 3));
    EXPECT_THAT(values(3), ElementsAre(6, 5));
    EXPECT_THAT(values(4), ElementsAre(3));
}

} // namespace
} // namespace arenascope::test
