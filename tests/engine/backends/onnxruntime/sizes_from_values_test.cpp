#include "engine/edit/export_model.h"
#include "engine/load/inspection.h"
#include "engine/measure/profile.h"
#include "engine/measure/sweep.h"
#include "tests/engine/backends/onnxruntime/fixture.h"

namespace arenascope::test {
namespace {

using testing::HasSubstr;

using SizesFromValues = WithOnnxRuntime;

std::string wholeNumbersOf(ModelWriter& m, const std::string& floats) {
    return m.node("Cast", {floats}, {{"to", 7}});
}

std::string countTo(ModelWriter& m, const std::string& limit) {
    const auto range = m.node("Range", {m.constant(Tensor::scalar<Index>(0)), limit,
                                        m.constant(Tensor::scalar<Index>(1))});
    return m.node("Cast", {range}, {{"to", 1}});
}

std::string totalOf(ModelWriter& m, const std::string& floats) {
    return m.node("ReduceSum", {wholeNumbersOf(m, floats)}, {{"keepdims", 0}});
}

/// As many frames as the durations add up to, and ten samples for each.
std::shared_ptr<const Model> speaking() {
    ModelWriter m;
    const auto frames = m.node("Sin", {countTo(m, totalOf(m, m.input("durations", {3})))});
    const auto wide =
        m.node("Conv", {m.node("Reshape", {frames, m.integers({1, 1, -1})}), m.weight({16, 1, 3})},
               {{"pads", Ints{1, 1}}});
    return m.finish(
        {m.node("ConvTranspose", {wide, m.weight({16, 1, 10})}, {{"strides", Ints{10}}})});
}

/// One program for each of our back ends takes all the inputs, with no fallback.
void expectAsInOnnxRuntime(const std::shared_ptr<const Model>& model,
                           const std::vector<std::vector<float>>& inputs) {
    Compiled theirs(model, {.backend = "onnxruntime"});
    for (const std::string backend : {"cpu", "cpu-plain"}) {
        Compiled ours(model, {.backend = backend, .fallback = false});
        for (const std::vector<float>& numbers : inputs) {
            SCOPED_TRACE(backend + " " + testing::PrintToString(numbers));
            const Tensor expected = must(theirs.run(Tensor::vector(numbers)));
            const Tensor actual = must(ours.run(Tensor::vector(numbers)));
            ASSERT_EQ(actual.shape, expected.shape);
            EXPECT_LT(relativeError(actual, expected), 1e-5);
        }
    }
}

TEST_F(SizesFromValues, ALengthIsASumOfDurations) {
    expectAsInOnnxRuntime(speaking(), {{3, 4, 5}, {2000, 40, 8}, {1, 0, 0}});
    EXPECT_EQ(largest(must(compile(speaking()))->outputs[0].type.shape), (Shape{1, 1, 20480}));
    EXPECT_THAT(must(inspect(speaking(), {})).problems, testing::IsEmpty());
}

TEST_F(SizesFromValues, OnePastItsCapNamesTheFlag) {
    const Tensor tooLong = Tensor::vector<float>({2000, 40, 9});
    for (const std::string backend : {"cpu", "onnxruntime"}) {
        Compiled usual(speaking(), {.backend = backend});
        EXPECT_THAT(errorOf(usual.run(tooLong)), HasSubstr("--size-cap raises it"));
        EXPECT_TRUE(usual.run(Tensor::vector<float>({1, 2, 3})));
        Compiled raised(speaking(), {.backend = backend, .shapes = {.sizeCap = 2049}});
        EXPECT_EQ(must(raised.run(tooLong)).elements(), 20490);
    }
    EXPECT_THAT(errorOf(compile(speaking(), {.memoryLimit = 4096})), HasSubstr("--size-cap"));
    EXPECT_THAT(errorOf(compile(speaking(), {.shapes = {.sizeCap = 0}})), HasSubstr("cannot be 0"));
}

TEST_F(SizesFromValues, AMultipleGetsAMultipleOfTheCap) {
    ModelWriter m;
    const auto frames = totalOf(m, m.input("durations", {2}));
    const auto samples = m.node("Mul", {frames, m.constant(Tensor::scalar<Index>(600))});
    const auto rows =
        m.node("Concat", {m.node("Unsqueeze", {frames, m.integers({0})}), m.integers({600})},
               {{"axis", 0}});
    const auto model = m.finish({m.node("Reshape", {countTo(m, samples), rows})});
    expectAsInOnnxRuntime(model, {{1, 2}, {30, 40}});
    EXPECT_EQ(largest(must(compile(model))->outputs[0].type.shape), (Shape{2048, 600}));
}

TEST_F(SizesFromValues, ARangeMayStartAnywhereOrBeEmpty) {
    ModelWriter m;
    const auto x = m.input("x", {3});
    const auto at = [&](Index i) { return m.node("Gather", {x, m.constant(Tensor::scalar(i))}); };
    expectAsInOnnxRuntime(m.finish({m.node("Range", {at(0), at(1), at(2)})}),
                          {{5000, 5003, 0.5F}, {4, -3, -2}, {3, 1, 1}});
    expectAsInOnnxRuntime(m.finish({countTo(m, totalOf(m, x))}), {{1, -5, 1}, {1, 1, 1}});
}

TEST_F(SizesFromValues, AMaskIsResizedToItsBox) {
    ModelWriter m;
    const auto sides = wholeNumbersOf(m, m.input("box", {2}));
    const auto sizes = m.node("Concat", {m.integers({1, 1}), sides}, {{"axis", 0}});
    const auto model = m.finish(
        {m.node("Resize", {m.weight({1, 1, 28, 28}), "", "", sizes}, {{"mode", "linear"}})});
    expectAsInOnnxRuntime(model, {{40, 90}, {5, 3}, {28, 28}, {1, 300}});
    EXPECT_THAT(errorOf(Compiled(model, {}).run(Tensor::vector<float>({-4, 5}))),
                HasSubstr("is -4, but must be from 0 to 2048"));
}

TEST_F(SizesFromValues, PadsMayCropAndMayBeShuffledAsPyTorchDoes) {
    ModelWriter m;
    const auto given = wholeNumbersOf(m, m.input("pads", {2}));
    auto pads = m.node("Concat", {given, m.integers({0, 0, 0, 0})}, {{"axis", 0}});
    pads = m.node("Slice", {m.node("Reshape", {pads, m.integers({-1, 2})}), m.integers({-1}),
                            m.integers({INT64_MIN + 1}), m.integers({0}), m.integers({-1})});
    pads = m.node("Reshape", {m.node("Transpose", {pads}), m.integers({-1})});
    const auto model = m.finish({m.node("Pad", {m.weight({2, 3, 5}), pads})});
    expectAsInOnnxRuntime(model, {{0, 7}, {-2, 3}, {1, -4}, {0, 0}});
    EXPECT_EQ(largest(must(compile(model))->outputs[0].type.shape), (Shape{2, 3, 4101}));
}

TEST_F(SizesFromValues, APartOfAnAxisNeedsNoCap) {
    ModelWriter m;
    const auto count = wholeNumbersOf(m, m.input("k", {1}));
    const auto model = m.finish({m.nodeWithOutputs("TopK", 2, {m.weight({3000}), count})[0]});
    expectAsInOnnxRuntime(model, {{1}, {2500}});
    EXPECT_THAT(errorOf(Compiled(model, {}).run(Tensor::vector<float>({3001}))),
                HasSubstr("from 0 to 3000"));
}

TEST_F(SizesFromValues, EachTurnOfALoopHasItsOwn) {
    ModelWriter m;
    const auto lengths = wholeNumbersOf(m, m.input("lengths", {3}));
    ModelWriter body;
    const auto turn = body.input("turn", {}, DataType::Int64);
    const auto goesOn = body.input("goesOn", {}, DataType::Bool);
    const auto length = body.node("Gather", {lengths, body.node("Identity", {turn})});
    const auto sum = body.node("ReduceSum", {countTo(body, length)}, {{"keepdims", 0}});
    const auto turns = std::make_shared<const WrittenGraph>(body.finish({goesOn, sum})->graph);
    const auto model =
        m.finish({m.node("Loop", {m.node("Size", {lengths}), ""}, {{"body", turns}})});
    EXPECT_THAT(floatsOf(must(
                    Compiled(model, {.fallback = false}).run(Tensor::vector<float>({4, 0, 101})))),
                testing::ElementsAre(6, 0, 5050));
}

TEST_F(SizesFromValues, AnExportHasNoCap) {
    const auto model = speaking();
    const auto exported =
        std::make_shared<const Model>(must(asOnnx(must(graphForExport(*model, {})), *model)));
    const CompileOptions options{.backend = "onnxruntime", .shapes = {.sizeCap = 5000}};
    const Tensor durations = Tensor::vector<float>({3000, 1, 2});
    EXPECT_LT(relativeError(must(Compiled(exported, options).run(durations)),
                            must(Compiled(model, options).run(durations))),
              1e-5);
}

TEST_F(SizesFromValues, ThreeThatMultiplyAreNotPlanned) {
    ModelWriter m;
    const auto model = m.finish({m.node("ConstantOfShape", {m.input("to", {3}, DataType::Int64)})});
    EXPECT_THAT(errorOf(compile(model, {.fallback = false})), HasSubstr("only known during a run"));
}

TEST_F(SizesFromValues, ASpeechModelIsTimedAndCheckedWithNoOptions) {
    ModelWriter m;
    const auto ids = m.input("input_ids", {1, "sequence_length"}, DataType::Int64);
    const auto usual = m.node("Gather", {m.constant(Tensor::vector<float>({15, 15})), ids});
    const auto durations = m.node("Div", {usual, m.input("speed", {1})});
    const auto model = m.finish({m.node("Sin", {countTo(m, totalOf(m, durations))})});
    const SweepResult swept =
        must(sweep(model, {.backends = {"cpu", "onnxruntime"}, .batches = {1}, .minSeconds = 0}));
    ASSERT_EQ(swept.points.size(), 2U);
    for (const SweepPoint& point : swept.points)
        EXPECT_EQ(point.verified, true);

    // The costs are those of the 1,920 frames that it made, and not of the cap.
    const Profile profiled = must(profile(model, {.minSeconds = 0}, {}));
    EXPECT_EQ(profiled.steps.back().bytes, 2 * 1920 * sizeof(float));
}

} // namespace
} // namespace arenascope::test
