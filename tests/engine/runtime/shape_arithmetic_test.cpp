#include "engine/compile/run_once.h"
#include "engine/core/random.h"
#include "engine/edit/model_edits.h"
#include "engine/execute/bindings.h"
#include "engine/load/inspection.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

/// Writes the arithmetic on an image's height and width that exporters do.
class ImageModel : public ModelWriter {
public:
    const std::string x = input("x", {"N", 4, "H", "W"});

    std::string sides(const std::string& image) { return node("Shape", {image}, {{"start", 2}}); }
    std::string toFloat(const std::string& y) { return node("Cast", {y}, {{"to", 1}}); }
    std::string toInteger(const std::string& y) { return node("Cast", {y}, {{"to", 7}}); }
    std::string real(float value) { return constant(Tensor::scalar(value)); }
    std::string joined(std::vector<std::string> parts) {
        return node("Concat", std::move(parts), {{"axis", 0}});
    }
    std::string convolved(const std::string& image, Index stride = 1) {
        return node("Conv", {image, weight({4, 4, 3, 3})},
                    {{"pads", Ints{1, 1, 1, 1}}, {"strides", Ints{stride, stride}}});
    }
    std::string scaled(const std::string& image, float scale) {
        return node("Resize", {image, "", constant(Tensor::vector<float>({1, 1, scale, scale}))});
    }
    std::string resized(const std::string& newSides) {
        return node("Resize", {x, "", "", toInteger(newSides)}, {{"axes", Ints{2, 3}}});
    }
    std::string cropped(const std::string& image, const std::string& like) {
        return node("Slice", {image, integers({0, 0}), sides(like), integers({2, 3})});
    }
    /// As PyTorch exports F.pad: pairs from the last axis back, reversed and transposed.
    std::string padded(const std::string& image, const std::string& before,
                       const std::string& after) {
        const auto side = [&](const std::string& y, Index i) {
            return node("Gather", {y, integers({i})});
        };
        auto pads = joined({side(before, 1), side(after, 1), side(before, 0), side(after, 0),
                            integers({0, 0, 0, 0})});
        pads = node("Slice", {node("Reshape", {pads, integers({-1, 2})}), integers({-1}),
                              integers({-INT64_MAX}), integers({0}), integers({-1})});
        return node("Pad", {image, node("Reshape", {node("Transpose", {pads}), integers({-1})})});
    }
    std::string uNet(const std::string& image, int levels) {
        if (levels == 0)
            return image;
        const auto down =
            node("MaxPool", {image}, {{"kernel_shape", Ints{2, 2}}, {"strides", Ints{2, 2}}});
        const auto up = scaled(uNet(convolved(down), levels - 1), 2);
        const auto gap = node("Sub", {sides(image), sides(up)});
        const auto half = node("Div", {gap, integers({2})});
        return node("Add", {image, padded(up, half, node("Sub", {gap, half}))});
    }
};

Tensor runWithOpenSizes(const std::shared_ptr<const Program>& program, const Tensor& x) {
    Tensor output = must(
        Tensor::zeros(program->outputs[0].type.dtype, largest(program->outputs[0].type.shape)));
    TensorView view = output;
    must(must(Executor::create(program))->run(std::array<TensorView, 1>{x}, {&view, 1}));
    output.shape = view.shape;
    return output;
}

/// With exact sizes, the arithmetic is done by kernels and none of it is followed.
Tensor runWithExactSizes(const std::shared_ptr<const Model>& model, const Tensor& x) {
    const bool hasPeer = std::ranges::count(usableBackends(), "onnxruntime") != 0;
    return must(runOnce(model, {{"x", x}}, {.backend = hasPeer ? "onnxruntime" : "cpu-plain"}))[0];
}

void expectRunsAtOpenSizes(const std::shared_ptr<const Model>& model) {
    EXPECT_THAT(must(inspect(model)).problems, testing::IsEmpty());
    const auto program =
        must(compile(model, {.shapes = {.maxDims = {{"H", 40}, {"W", 40}}}, .fallback = false}));
    for (const auto& [height, width] : {std::pair(20, 30), {21, 17}, {40, 35}}) {
        const Tensor x = randomTensor({1, 4, height, width});
        EXPECT_LT(relativeError(runWithOpenSizes(program, x), runWithExactSizes(model, x)), 1e-5)
            << height << "×" << width;
    }
}

std::string outputShapeOf(const std::shared_ptr<const Model>& model) {
    return must(inspect(model)).outputs[0].shapeText();
}

TEST(ShapeArithmetic, PadsToWholeWindowsWithModOrCeil) {
    ImageModel m;
    const auto seven = m.integers({7});
    const auto byMod =
        m.node("Mod", {m.node("Sub", {seven, m.node("Mod", {m.sides(m.x), seven})}), seven});
    const auto windows = m.node("Ceil", {m.node("Div", {m.toFloat(m.sides(m.x)), m.real(7)})});
    const auto byCeil = m.node("Sub", {m.node("Mul", {m.toInteger(windows), seven}), m.sides(m.x)});
    const auto none = m.integers({0, 0});
    const auto sum = m.node("Add", {m.padded(m.x, none, byMod), m.padded(m.x, none, byCeil)});
    EXPECT_EQ(outputShapeOf(m.finish({sum})), "N×4×(7*((H+6)/7))×(7*((W+6)/7))");
    expectRunsAtOpenSizes(m.finish({m.node("Add", {m.x, m.cropped(m.convolved(sum), m.x)})}));
}

TEST(ShapeArithmetic, PadsAUNetInTheArenaOfItsLargestSize) {
    ImageModel m;
    const auto model = m.finish({m.uNet(m.x, 4)});
    EXPECT_EQ(outputShapeOf(model), "N×4×H×W");
    EXPECT_FALSE(must(compile(model, {.shapes = {.maxDims = {{"H", 40}, {"W", 40}}}}))->whyUnsplit);
    expectRunsAtOpenSizes(model);
    const std::map<std::string, Index> sizes{{"H", 256}, {"W", 256}};
    EXPECT_LE(must(compile(model, {.threads = 1, .shapes = {.maxDims = sizes}}))->arena.arenaBytes,
              must(compile(model, {.threads = 1, .shapes = {.dims = sizes}}))->arena.arenaBytes *
                  3 / 2);
}

TEST(ShapeArithmetic, CropsWhatWasUpsampledBackToItsSize) {
    ImageModel m;
    std::string y = m.x;
    for (int level = 0; level < 12; ++level)
        y = m.cropped(m.scaled(m.convolved(y, 2), 2), y);
    EXPECT_EQ(outputShapeOf(m.finish({y})), "N×4×H×W");
}

TEST(ShapeArithmetic, ScalesSizesWithTheRoundingOfFloats) {
    ImageModel m;
    const auto sides = m.toFloat(m.sides(m.x));
    const auto shortest = m.node("ReduceMin", {sides});
    const auto scale = m.node("Min", {m.node("Div", {m.real(32), shortest}), m.real(3)});
    expectRunsAtOpenSizes(m.finish({m.resized(m.node("Floor", {m.node("Mul", {sides, scale})}))}));
    expectRunsAtOpenSizes(m.finish({m.resized(m.node("Mul", {sides, m.real(0.7F)}))}));
    expectRunsAtOpenSizes(m.finish({m.resized(m.node("Sqrt", {sides}))}));
    expectRunsAtOpenSizes(m.finish({m.scaled(m.x, 0.7F)}));
}

TEST(ShapeArithmetic, SlicesFromEitherEndAsTheSizeHasIt) {
    ImageModel m;
    const auto start =
        m.node("Div", {m.node("Sub", {m.sides(m.x), m.integers({25})}), m.integers({2})});
    expectRunsAtOpenSizes(
        m.finish({m.node("Slice", {m.x, start, m.integers({99, 99}), m.integers({2, 3})})}));
}

TEST(ShapeArithmetic, ThatDividesByASizeOrChoosesOneIsPlannedClosely) {
    ImageModel m;
    const auto sides = m.sides(m.x);
    const auto fitted =
        m.node("Div", {m.node("Mul", {sides, m.integers({30})}), m.node("ReduceMax", {sides})});
    const auto rest = m.node("Mod", {sides, m.integers({7})});
    const auto none = m.integers({0, 0});
    const auto pads = m.node(
        "Where", {m.node("Equal", {rest, none}), none, m.node("Sub", {m.integers({7}), rest})});
    for (const std::string& y : {m.resized(fitted), m.padded(m.x, none, pads)}) {
        const auto model = m.finish({y});
        expectRunsAtOpenSizes(model);
        const auto program = must(compile(model, {.shapes = {.maxDims = {{"H", 40}, {"W", 40}}}}));
        EXPECT_LE(largest(program->outputs[0].type.shape)[2], 47);
    }
}

/// Its output is ceil(samples × `times` ÷ `over`), in float32.
std::shared_ptr<const Model> rescaledLength(float times, float over) {
    ImageModel m;
    const auto scaled = m.node("Mul", {m.toFloat(m.sides(m.x)), m.real(times)});
    return m.finish({m.toInteger(m.node("Ceil", {m.node("Div", {scaled, m.real(over)})}))});
}

TEST(ShapeArithmetic, RoundsAProductThatAFloatCannotHold) {
    const auto program = must(
        compile(rescaledLength(44100, 16000), {.shapes = {.maxDims = {{"H", 1}, {"W", 50'000}}}}));
    // As NumPy's float32 gives. The exact quotient is just above this.
    EXPECT_EQ(runWithOpenSizes(program, randomTensor({1, 4, 1, 48'841})).integerAt(1), 134'618);
}

TEST(ShapeArithmetic, IsExportedForSizesOfAnyLength) {
    ModelWriter m;
    const auto x = m.input("x", {1, "samples"});
    const auto seconds =
        m.node("Div", {m.node("Shape", {x}, {{"start", 1}}), m.integers({16'000})});
    const auto model = m.finish({m.node("Add", {x, m.node("Cast", {seconds}, {{"to", 1}})})});
    const Model exported = *must(applyEdits(model, {.opensBatch = true}));
    const Tensor silence = must(Tensor::zeros(DataType::Float32, {1, 40'000}));
    EXPECT_EQ(
        must(runOnce(std::make_shared<const Model>(exported), {{"x", silence}}))[0].numberAt(0), 2);
}

TEST(ShapeArithmetic, CountsFramesAsTheConvolutionsDo) {
    ModelWriter m;
    const auto x = m.input("x", {"batch", 1, "samples"});
    std::string frames = m.node("Squeeze", {m.node("Shape", {x}, {{"start", 2}})});
    const auto number = [&](Index value) { return m.constant(Tensor::scalar(value)); };
    const std::array layers{std::pair(10, 5), std::pair(3, 2), std::pair(3, 2), std::pair(2, 2)};
    for (const auto& [kernel, stride] : layers) {
        frames = m.node("Div", {m.node("Sub", {frames, number(kernel)}), number(stride)});
        frames = m.node("Add", {frames, number(1)});
    }
    std::string y = x;
    for (const auto& [kernel, stride] : layers)
        y = m.node("Conv", {y, m.weight({1, 1, kernel})}, {{"strides", Ints{stride}}});
    const auto places = m.node("Range", {number(0), frames, number(1)});
    const auto model = m.finish({m.node("Add", {y, m.node("Cast", {places}, {{"to", 1}})})});
    EXPECT_EQ(outputShapeOf(model), "batch×1×((samples+20)/40-1)");

    const auto program =
        must(compile(model, {.shapes = {.maxDims = {{"samples", 1600}}}, .fallback = false}));
    const Tensor audio = randomTensor({1, 1, 777});
    EXPECT_LT(relativeError(runWithOpenSizes(program, audio), runWithExactSizes(model, audio)),
              1e-5);
}

std::string randomArithmetic(ImageModel& m, Random& random) {
    std::vector numbers{m.sides(m.x)};
    const auto pick = [&](const auto& list) {
        return list[random.integer(0, std::ssize(list) - 1)];
    };
    for (int step = 0; step < 4; ++step) {
        const std::string a = numbers.back();
        const std::string b = pick(numbers);
        const std::string small = m.integers({random.integer(2, 9), random.integer(-9, -2)});
        const std::string fraction = m.real(pick(std::array{0.1F, 0.5F, 0.7F, -1.25F, 3.F}));
        const auto onFloats = [&] {
            return m.node(pick(std::array{"Mul", "Div", "Add"}), {m.toFloat(a), fraction});
        };
        switch (random.integer(0, 4)) {
        case 0: numbers.push_back(m.node(pick(std::array{"Div", "Mod", "Sub"}), {a, small})); break;
        case 1: numbers.push_back(m.node(pick(std::array{"Sub", "Min", "Max"}), {b, a})); break;
        case 2: numbers.push_back(m.node("Mod", {a, m.integers({5})}, {{"fmod", 1}})); break;
        case 3:
            numbers.push_back(m.toInteger(
                m.node(pick(std::array{"Floor", "Ceil", "Round", "Abs", "Neg"}), {onFloats()})));
            break;
        default:
            const auto holds = m.node(pick(std::array{"Less", "Equal", "GreaterOrEqual"}),
                                      {onFloats(), m.toFloat(b)});
            numbers.push_back(m.node("Where", {m.node("Not", {holds}), a, small}));
        }
    }
    return numbers.back();
}

TEST(ShapeArithmetic, ThatIsFollowedGivesWhatKernelsCompute) {
    Random random(15);
    for (int trial = 0; trial < 60; ++trial) {
        ImageModel m;
        const auto model = m.finish({randomArithmetic(m, random)});
        const auto program =
            must(compile(model, {.threads = 1, .shapes = {.maxDims = {{"H", 30}, {"W", 30}}}}));
        ASSERT_EQ(program->steps.size(), 1U) << "trial " << trial << " was not followed";
        for (int size = 0; size < 4; ++size) {
            const Tensor x = randomTensor({1, 4, random.integer(1, 30), random.integer(1, 30)});
            const Tensor computed =
                must(runOnce(model, {{"x", x}}, {.backend = "cpu-plain", .threads = 1}))[0];
            ASSERT_EQ(relativeError(runWithOpenSizes(program, x), computed), 0) << trial;
        }
    }
}

TEST(ShapeArithmetic, ThatOnlyARunCanDoIsNoProblem) {
    ImageModel m;
    const auto fitted = m.node("Resize", {m.x, "", "", m.integers({8, 8})},
                               {{"axes", Ints{2, 3}}, {"keep_aspect_ratio_policy", "not_larger"}});
    const auto reshaped = m.node("Reshape", {m.x, m.input("shape", {2}, DataType::Int64)});
    EXPECT_THAT(must(inspect(m.finish({fitted, reshaped}))).problems, testing::IsEmpty());

    const auto hidden = m.node("Dropout", {fitted, m.real(0.5F), m.constant(Tensor::scalar(true))});
    EXPECT_THAT(must(inspect(m.finish({hidden}))).problems,
                testing::ElementsAre(testing::Field(&Error::node, hidden)));
}

} // namespace
} // namespace arenascope::test
