#include "engine/formats/onnx/writer.h"
#include "engine/quantize/histogram.h"
#include "engine/quantize/quantizer.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

#include <numeric>

namespace arenascope::test {
namespace {

using namespace testing;
using namespace quantize;

class QuantizerTest : public Test {
protected:
    std::string conv(const std::string& x, Index from, Index to, Index size = 1, Index groups = 1) {
        return m.node("Conv", {x, scaled({to, from / groups, size, size}), m.weight({to})},
                      {{"pads", Ints(4, size / 2)}, {"group", groups}});
    }
    std::string silu(const std::string& x) { return m.node("Mul", {x, m.node("Sigmoid", {x})}); }
    /// So that results keep their size.
    std::string scaled(const Shape& shape) {
        const Tensor weights = randomTensor(shape, ++seed);
        for (float& weight : weights.values<float>())
            weight *= std::sqrt(3.0F * static_cast<float>(shape[0]) /
                                static_cast<float>(shape.elements()));
        return m.constant(weights);
    }
    /// Ones, but for a first channel that is far larger.
    std::string withOutlier(const Shape& shape, float first) {
        std::vector<float> factors(shape.elements(), 1);
        factors.front() = first;
        return m.constant(Tensor::of(factors, shape));
    }

    /// With a batch norm, a residual sum, a gate, a concatenation and poolings.
    std::string mobileNetwork() {
        const std::string ones = m.constant(Tensor::vector(std::vector(16, 1.0F)));
        const std::string stem = m.node(
            "Relu",
            {m.node("BatchNormalization", {conv(m.input("x", {"N", 3, 12, 12}), 3, 16, 3),
                                           m.weight({16}), m.weight({16}), m.weight({16}), ones})});
        const std::string wide = silu(conv(silu(conv(stem, 16, 32)), 32, 32, 3, 32));
        const std::string gate =
            m.node("Sigmoid", {conv(m.node("GlobalAveragePool", {wide}), 32, 32)});
        const std::string sum = m.node("Add", {conv(m.node("Mul", {wide, gate}), 32, 16), stem});
        const std::string pooled = m.node("MaxPool", {m.node("Concat", {sum, stem}, {{"axis", 1}})},
                                          {{"kernel_shape", Ints{2, 2}}});
        return conv(m.node("Relu", {conv(pooled, 32, 24, 3)}), 24, 8);
    }

    Quantizer calibrated(const std::string& output, const Shape& shape) {
        model = m.finish({output});
        const Samples samples{
            12,
            [&, shape](Index sample) {
                const Tensor input = randomTensor(shape, 100 + sample);
                if (poisoned.contains(sample))
                    input.as<float>()[5] = NAN;
                return Tensors{input};
            },
            [&](Index sample, const Error& cause) { unusable[sample] = cause.text(); }};
        return must(Quantizer::calibrated(model, must(Quantizer::networkOf(*model, {})), samples,
                                          {.threads = 1}, work));
    }
    static Candidate allInt8(Quantizer& quantizer) {
        return must(quantizer.build(LayerChoice(quantizer.layers().size(), true)));
    }

    /// On an input that it was not calibrated on.
    double errorOn(const std::string& backend, const Candidate& candidate,
                   const Shape& shape) const {
        const NamedTensors inputs{{"x", randomTensor(shape, 7)}};
        return relativeError(
            must(runOnce(candidate.model, inputs, {.backend = backend, .fallback = false})).front(),
            must(runOnce(model, inputs, {.backend = "cpu-plain"})).front());
    }
    static Index countOf(const Candidate& candidate, const std::string& op) {
        return std::ranges::count(candidate.model->graph.nodes, op, &WrittenNode::op);
    }

    ModelWriter m;
    std::uint64_t seed = 0;
    std::shared_ptr<const Model> model;
    std::set<Index> poisoned;
    std::map<Index, std::string> unusable;
    WorkMeter work;
};

TEST_F(QuantizerTest, AConvolutionalNetworkStaysInCodesAndCloseToItsOriginal) {
    Quantizer quantizer = calibrated(mobileNetwork(), {1, 3, 12, 12});
    const Candidate candidate = allInt8(quantizer);
    EXPECT_EQ(countOf(candidate, "BatchNormalization"), 0);
    const auto program = must(compile(candidate.model, {.maxBatch = 3}));
    EXPECT_EQ(std::ranges::count(program->steps, "QuantizedConv", &StepSummary::op), 7);
    EXPECT_EQ(std::ranges::count(program->steps, "QuantizeLinear", &StepSummary::op), 1);
    for (const std::string& backend : usableBackends())
        if (backend.starts_with("cpu") || backend == "onnxruntime") {
            EXPECT_THAT(errorOn(backend, candidate, {3, 3, 12, 12}), AllOf(Gt(0), Lt(0.04)))
                << backend;
        }
}

TEST_F(QuantizerTest, TheSameInputsGiveTheSameFile) {
    const std::string output = mobileNetwork();
    std::set<std::string> files;
    for (int run = 0; run < 2; ++run) {
        Quantizer quantizer = calibrated(output, {1, 3, 12, 12});
        files.insert(must(onnx::writeModel(*allInt8(quantizer).model)));
    }
    EXPECT_EQ(files.size(), 1);
}

TEST_F(QuantizerTest, TheMostSensitiveLayersReturnToFloat) {
    const auto block = [&](const std::string& x) { return silu(conv(x, 16, 16)); };
    const std::string loud = m.node(
        "Mul", {conv(block(m.input("x", {1, 16, 8, 8})), 16, 16), withOutlier({16, 1, 1}, 300)});
    const std::string calm = m.node("Mul", {silu(loud), withOutlier({16, 1, 1}, 1.0F / 300)});
    Quantizer quantizer = calibrated(block(block(block(calm))), {1, 16, 8, 8});
    must(quantizer.measureSensitivities([] {}));
    const auto worst = std::ranges::max_element(quantizer.layers(), {}, &LayerCost::sensitivity);
    EXPECT_EQ(worst - quantizer.layers().begin(), 1);

    const Candidate wide = allInt8(quantizer);
    const Candidate narrow = must(quantizer.narrow(wide, wide.error / 20)).value();
    EXPECT_THAT(narrow.int8, ElementsAre(true, false, true, true, true));
    EXPECT_LT(errorOn("cpu", narrow, {1, 16, 8, 8}), errorOn("cpu", wide, {1, 16, 8, 8}) / 3);
    EXPECT_EQ(must(quantizer.narrow(narrow, 0)), std::nullopt);
}

TEST_F(QuantizerTest, ATransformersLoudChannelIsSmoothedIntoItsWeights) {
    const std::string x = m.input("x", {1, 20, 32});
    const std::string normed =
        m.node("LayerNormalization", {x, withOutlier({32}, 60), m.weight({32})});
    const std::string weights = m.node("Mul", {scaled({32, 32}), withOutlier({32, 1}, 1.0F / 60)});
    const std::string hidden =
        m.node("Gelu", {m.node("Add", {m.node("MatMul", {normed, weights}), m.weight({32})})});
    Quantizer quantizer = calibrated(m.node("MatMul", {hidden, scaled({32, 32})}), {1, 20, 32});
    const Candidate candidate = allInt8(quantizer);
    EXPECT_EQ(countOf(candidate, "QuantizeLinear"), 2);
    EXPECT_LT(errorOn("cpu", candidate, {1, 20, 32}), 0.03);
}

TEST_F(QuantizerTest, ADetectorsDecodingStaysInFloat) {
    const std::string features = silu(conv(m.input("x", {1, 8, 6, 6}), 8, 16, 3));
    const std::string bins = m.node("Softmax", {conv(features, 16, 16)}, {{"axis", 1}});
    const std::string boxes =
        m.node("Mul", {conv(bins, 16, 1), m.constant(Tensor::scalar(640.0F))});
    const std::string scores = m.node("Sigmoid", {conv(features, 16, 4)});
    Quantizer quantizer =
        calibrated(m.node("Concat", {boxes, scores}, {{"axis", 1}}), {1, 8, 6, 6});
    EXPECT_EQ(quantizer.layers().size(), 3);
    EXPECT_EQ(countOf(allInt8(quantizer), "QuantizeLinear"),
              3); // The input, and each side of the SiLU.
}

TEST_F(QuantizerTest, NoTwoNeighbouringWeightsCanSaturateSixteenBits) {
    Quantizer quantizer = calibrated(conv(m.input("x", {1, 3, 6, 6}), 3, 64, 3), {1, 3, 6, 6});
    const Tensor codes =
        must(allInt8(quantizer).model->graph.weights.at("Conv_0:weights:codes").read());
    Index widest = 0;
    for (Index filter = 0; filter < 64; ++filter) {
        const auto at = [&](Index k) { return codes.integerAt(filter * 27 + k % 3 * 9 + k / 3); };
        for (Index k = 1; k < 27; ++k)
            widest = std::max(widest, std::abs(at(k - 1) + at(k)));
    }
    EXPECT_THAT(255 * widest, AllOf(Gt(32'000), Le(INT16_MAX)));
}

TEST_F(QuantizerTest, ASampleWithANanIsNamedAndLeftOut) {
    poisoned = {0, 4};
    Quantizer quantizer = calibrated(mobileNetwork(), {1, 3, 12, 12});
    EXPECT_THAT(unusable, ElementsAre(Pair(0, HasSubstr("NaN")), Pair(4, HasSubstr("NaN"))));
    EXPECT_LT(errorOn("cpu", allInt8(quantizer), {1, 3, 12, 12}), 0.04);
}

TEST_F(QuantizerTest, AQuantisedModelAndOneWithNoLayerAreRefused) {
    Quantizer quantizer = calibrated(conv(m.input("x", {1, 3, 6, 6}), 3, 4), {1, 3, 6, 6});
    EXPECT_THAT(errorOf(Quantizer::networkOf(*allInt8(quantizer).model, {})),
                HasSubstr("already quantised"));
    EXPECT_THAT(errorOf(Quantizer::networkOf(*m.finish({m.node("Relu", {"x"})}), {})),
                HasSubstr("would gain nothing"));
}

TEST(Histogram, WholePixelsKeepTheirValues) {
    std::vector<float> pixels(256);
    std::iota(pixels.begin(), pixels.end(), 0);
    Histogram histogram;
    histogram.add(pixels);
    EXPECT_EQ(histogram.bestCoding(std::identity()), (ops::Coding{.zeroPoint = 0, .scale = 1}));
}

TEST(Histogram, NoCodesGoToWhatTheReaderIgnores) {
    Histogram histogram;
    histogram.add(randomTensor({10'000}).values<float>());
    EXPECT_NEAR(histogram.bestCoding(std::identity()).zeroPoint, 127.5, 4);
    EXPECT_LT(histogram.bestCoding([](float x) { return std::max(x, 0.0F); }).zeroPoint, 16);
}

TEST(BiasCorrection, BeforeAnActivationOnlyWhatPassesCounts) {
    const auto resultsOf = [](float negative, float positive) {
        std::vector<float> numbers(64, negative);
        std::fill_n(numbers.begin(), 32, positive);
        return Tensors{Tensor::of(numbers, {1, 1, 8, 8})};
    };
    for (const bool isActivated : {true, false}) {
        const Layer layer{.isConv = true, .outputs = 1, .isActivated = isActivated};
        EXPECT_THAT(
            shiftsToMatch(ChannelSums::of(resultsOf(-10, 2), layer), resultsOf(-8, 1.5F), layer),
            ElementsAre(isActivated ? 0.5 : -0.75));
    }
}

} // namespace
} // namespace arenascope::test
