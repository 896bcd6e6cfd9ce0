#include "engine/compile/run_once.h"
#include "engine/execute/bindings.h"
#include "engine/load/open_model.h"
#include "tests/support/files.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

// What ONNX's own cases miss. Those vouch for the plain path at fixed sizes.

namespace arenascope::test {
namespace {

using testing::HasSubstr;

/// Compiles once with the height and width open, and compares with compiling for each size.
void expectOpenSizesAgree(const std::shared_ptr<const Model>& model, Index unit) {
    const auto program =
        must(compile(model, {.shapes = {.maxDims = {{"height", 9 * unit}, {"width", 9 * unit}}},
                             .maxBatch = 3}));
    const auto executor = must(Executor::create(program));
    Bindings bindings = must(Bindings::create(program));
    for (const Shape& sizes : {Shape{2, 4, 6}, Shape{1, 8, 2}}) {
        must(bindings.setBatch(sizes[0]));
        must(bindings.setDim("height", sizes[1] * unit));
        must(bindings.setDim("width", sizes[2] * unit));
        const Tensor x = randomTensor(bindings.inputs()[0].shape);
        convertElements(x, bindings.inputs()[0]);
        must(bindings.runOn(*executor));
        const auto expected = must(runOnce(model, {{"", x}}, {.backend = "cpu-plain"}));
        for (std::size_t i = 0; i < expected.size(); ++i)
            EXPECT_LE(relativeError(bindings.outputs()[i], expected[i]), 1e-4)
                << model->graph.outputs[i].name;
    }
}

class TensorOperators : public testing::Test {
protected:
    std::string integer(Index value) { return m.constant(Tensor::scalar(value)); }
    std::string real(float value) { return m.constant(Tensor::scalar(value)); }
    std::string extent(Index axis) {
        return m.node("Gather", {m.node("Shape", {x}), integer(axis)});
    }
    std::string convolved(const std::string& image) {
        return m.node("Conv", {image, m.weight({8, 8, 3, 3})}, {{"pads", Ints{1, 1, 1, 1}}});
    }
    void expectAgreement(const std::vector<std::string>& outputs) {
        expectOpenSizesAgree(m.finish(outputs), 1);
    }
    std::string failureOf(const std::string& output) {
        return errorOf(runOnce(m.finish({output}), {{"", randomTensor({1, 8, 2, 3})}}));
    }

    ModelWriter m;
    std::string x = m.input("x", {"N", 8, "height", "width"});
};

TEST_F(TensorOperators, BatchNormalizationThatIsNotSpatialMayStillBeForEachChannel) {
    std::vector operands{x, m.weight({8}), m.weight({8}), m.weight({8}),
                         m.node("Abs", {m.weight({8})})};
    const auto model = m.finish({m.node("BatchNormalization", operands, {{"spatial", 0}}),
                                 m.node("BatchNormalization", operands)});
    const auto outputs = must(runOnce(model, {{"", randomTensor({2, 8, 2, 3})}}));
    EXPECT_EQ(relativeError(outputs[0], outputs[1]), 0);
}

TEST_F(TensorOperators, ArithmeticOnANarrowTypeIsRefusedByName) {
    const std::string codes = m.node("Cast", {x}, {{"to", static_cast<Index>(DataType::Int4)}});
    EXPECT_THAT(errorOf(compile(m.finish({m.node("Add", {codes, codes})}), {.fallback = false})),
                HasSubstr("Add of int4 is not supported"));
}

TEST_F(TensorOperators, FillFromOpenSizes) {
    const std::string width = m.node("Cast", {extent(3)}, {{"to", 1}});
    const std::string shape = m.node("Shape", {x});
    expectAgreement(
        {m.node("Range", {real(0.5F), width, real(1)}),
         m.node("Range", {extent(2), integer(0), integer(-3)}), m.node("ConstantOfShape", {shape}),
         m.node("Size", {x}), m.node("Tile", {m.weight({1, 1, 2, 1}), shape}),
         m.node("Pad", {x, m.node("Concat", {shape, shape}, {{"axis", 0}})}, {{"mode", "reflect"}}),
         m.node("CenterCropPad", {x, m.integers({5, 5})}, {{"axes", Ints{2, 3}}}),
         m.node("Trilu", {x}), m.node("OneHot", {x, extent(3), m.weight({2})})});
}

TEST_F(TensorOperators, RearrangeOpenSizes) {
    const std::string means = m.node("ReduceMean", {x, m.integers({2, 3})}, {{"keepdims", 0}});
    const std::string theta =
        m.node("Einsum", {means, m.weight({8, 2, 3})}, {{"equation", "nc,cij->nij"}});
    const std::string grid = m.node("AffineGrid", {theta, m.node("Shape", {x})});
    expectAgreement(
        {m.node("DepthToSpace", {x}, {{"blocksize", 2}}),
         m.node("SpaceToDepth", {x}, {{"blocksize", 2}}),
         m.node("Einsum", {x, x}, {{"equation", "nchw,ndhw->ndc"}}),
         m.node("Einsum", {x, x}, {{"equation", "...hw,...gw"}}),
         m.node("ConvTranspose", {x, m.weight({8, 3, 3, 3})}, {{"strides", Ints{2, 2}}}),
         m.node("GridSample", {x, grid}),
         m.node("DFT", {m.node("Unsqueeze", {x, m.integers({4})})})});
}

TEST_F(TensorOperators, PassOnExtentsThatDependOnData) {
    const std::string flat = m.node("Reshape", {x, m.integers({-1})});
    const std::string positive = m.node("Greater", {flat, real(0)});
    const std::string boxes = m.node("Reshape", {x, m.integers({0, -1, 4})});
    const std::string scores = m.node("Reshape", {x, m.integers({0, 4, -1})});
    const std::string kept = m.node("NonMaxSuppression", {boxes, scores, integer(5), real(0.2F)});
    std::vector outputs = m.nodeWithOutputs("Unique", 4, {m.node("Round", {x})});
    outputs.push_back(m.node("CumSum", {m.node("Compress", {flat, positive}), integer(0)}));
    outputs.push_back(m.node("Transpose", {kept}));
    expectAgreement(outputs);
}

TEST_F(TensorOperators, PadAndReduceInChannelsLast) {
    const std::string image = convolved(x);
    expectAgreement(
        {m.node("Pad", {image, m.integers({0, 1, 2, -1, 0, 3, 0, 1})}, {{"mode", "edge"}}),
         m.node("ReduceMean", {image, m.integers({-1, 2})}),
         m.node("ReduceMax", {image, m.integers({1})})});
}

TEST_F(TensorOperators, OnlyAPadOfZerosGoesIntoTheConvolution) {
    const std::string pads = m.integers({0, 0, 1, 0, 0, 0, 2, 3});
    const std::string zeros = m.node("Pad", {x, pads});
    const std::string ones = m.node("Pad", {convolved(zeros), pads, real(1)});
    const auto model = m.finish({convolved(ones)});
    expectOpenSizesAgree(model, 1);
    const auto steps = must(compile(model, {.shapes = {.shapes = {{"", {1, 8, 4, 4}}}}}))->steps;
    EXPECT_EQ(std::ranges::count(steps, zeros, &StepSummary::name), 0);
    EXPECT_EQ(std::ranges::count(steps, ones, &StepSummary::name), 1);
}

TEST_F(TensorOperators, RefuseIndicesOutsideTheData) {
    const std::string indices = m.constant(Tensor::of<Index>({0, 8}, {1, 2}));
    EXPECT_THAT(failureOf(m.node("GatherND", {x, indices})), HasSubstr("index 8 is outside"));
    EXPECT_THAT(failureOf(m.node("ScatterND", {x, indices, m.weight({1, 2, 3})})),
                HasSubstr("index 8 is outside"));
    EXPECT_THAT(failureOf(m.node("RoiAlign", {x, m.weight({1, 4}), m.integers({1})})),
                HasSubstr("region 0 is in image 1"));
    EXPECT_THAT(
        failureOf(m.node("Pad", {x, m.integers({0, 0, -2, 0, 0, 0, 1, 0})}, {{"mode", "wrap"}})),
        HasSubstr("no elements to pad with"));
}

TEST(Einsum, RefusesAnEquationThatDoesNotFit) {
    for (const char* equation : {"ij", "i,j", "ij,jk->iz", "ij,jk->ii", "i.j,jk", "ij,ji,k"}) {
        ModelWriter m;
        const std::string y =
            m.node("Einsum", {m.input("x", {2, 3}), m.weight({3, 4})}, {{"equation", equation}});
        EXPECT_THAT(errorOf(compile(m.finish({y}), {})), HasSubstr("does not fit")) << equation;
    }
}

TEST(OpenSizes, ServeAFaceDetector) {
    const auto path = corpusPath("onnx/yunet-s-dynamic.onnx");
    if (!std::filesystem::exists(path))
        GTEST_SKIP() << path << " is absent";
    expectOpenSizesAgree(must(openModel(path)), 32);
}

} // namespace
} // namespace arenascope::test
