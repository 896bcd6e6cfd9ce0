#include "tests/gpu/module/bench.h"

#include <cmath>

namespace arenascope::cuda {
namespace {

using testing::ElementsAre;

auto near(const Floats& expected) {
    return testing::Pointwise(testing::FloatNear(1e-6F), expected);
}

/// TF32 and float16 both round it to 1.
constexpr float kFinerThanTf32 = 1 + 1.0F / 4096;

class Values : public Bench {
protected:
    Floats convolved(const ConvolutionShape& shape, const Floats& input, const Floats& weights,
                     const FusedTail& tail = {}) {
        const int count = shape.batch * shape.outputChannels * shape.sweep.outputs();
        const ConvolutionOperands operands{onCard(input, shape.type), onCard(weights, shape.type),
                                           room(byteSize(shape.type) * count),
                                           room(shape.workspaceBytes), tail};
        must(libraries->convolve(shape, operands));
        return fetch(operands.output, count, shape.type);
    }

    Floats multiplied(Product product, const Floats& left, const Floats& right) {
        const int count = product.count * product.rows * product.columns;
        product.left.data = onCard(left, product.type);
        product.right.data = onCard(right, product.type);
        product.output = room(count * byteSize(product.type));
        product.workspace = room(must(driver.cards())[0].workspaceBytes);
        must(libraries->multiply(product));
        return fetch(product.output, count, product.type);
    }

    Floats softmaxed(SoftmaxCall call, const Floats& input) {
        call.input = onCard(input, call.type);
        call.output = room(input.size() * byteSize(call.type));
        must(libraries->softmax(call));
        return fetch(call.output, input.size(), call.type);
    }

    /// Gives the outputs, then the last hidden state, then an LSTM's last cell state.
    Floats recurred(const CellShape& shape, const std::array<Floats, 3>& weights, int steps,
                    const Floats& input, const Floats& hidden, const Floats& cell = {}) {
        const auto layer =
            must(libraries->load(shape, {weights[0].data(), weights[1].data(),
                                         weights[2].empty() ? nullptr : weights[2].data()}));
        const int batch = static_cast<int>(hidden.size()) / shape.hiddenSize;
        const auto plan = must(libraries->plan(*layer, steps, batch));
        const auto floats = [&](const Floats& values) {
            return values.empty() ? nullptr : static_cast<float*>(onCard(values));
        };
        const SequenceOperands operands{
            floats(input),
            floats(Floats(steps * hidden.size())),
            floats(hidden),
            floats(hidden),
            floats(cell),
            floats(cell),
            static_cast<std::int32_t*>(
                onCard(Floats(batch, static_cast<float>(steps)), DataType::Int32)),
            room(plan->workspaceBytes())};
        must(libraries->recur(*plan, operands));
        Floats all = fetch(operands.output, steps * hidden.size());
        std::ranges::copy(fetch(operands.lastHidden, hidden.size()), std::back_inserter(all));
        std::ranges::copy(fetch(operands.lastCell, cell.size()), std::back_inserter(all));
        return all;
    }

    const Floats image{1, 2, 3, 4, 5, 6, 7, 8, 9};
};

TEST_F(Values, ConvolutionDoesNotFlipItsFilter) {
    for (const DataType type : {DataType::Float32, DataType::Float16}) {
        ConvolutionShape shape = kSmallConvolution;
        shape.type = type;
        EXPECT_THAT(convolved(shape, image, {1, 2, 3, 4}), ElementsAre(37, 47, 67, 77));
    }
}

TEST_F(Values, ConvolutionKeepsItsAxesApart) {
    ConvolutionShape shape = kSmallConvolution;
    shape.sweep.axes[1] = {.input = 3, .output = 2, .kernel = 2, .stride = 2, .padBefore = 1};
    shape.sweep.axes[2] = {.input = 3, .kernel = 2, .dilation = 2};
    EXPECT_THAT(convolved(shape, image, {1, 2, 3, 4}),
                ElementsAre(3 * 1 + 4 * 3, 1 * 4 + 2 * 6 + 3 * 7 + 4 * 9));
}

TEST_F(Values, GroupsSeeOnlyTheirOwnChannels) {
    const ConvolutionShape shape{.batch = 2, .inputChannels = 4, .outputChannels = 2, .groups = 2};
    EXPECT_THAT(convolved(shape, {1, 2, 3, 4, 5, 6, 7, 8}, {1, 10, 100, 1000}),
                ElementsAre(21, 4300, 65, 8700));
}

TEST_F(Values, AFusedConvolutionAddsItsBiasAndItsResidual) {
    const Floats filter{1, 2, 3, 4};
    const void* bias = onCard({-50});
    EXPECT_THAT(convolved(kSmallConvolution, image, filter, {bias}), ElementsAre(-13, -3, 17, 27));
    EXPECT_THAT(convolved(kSmallConvolution, image, filter, {bias, onCard({1, 5, -20, 1})}),
                ElementsAre(-12, 2, -3, 28));
}

TEST_F(Values, ChannelsMayComeLast) {
    const ConvolutionShape shape{.inputChannels = 2,
                                 .outputChannels = 2,
                                 .sweep = {{{{}, {}, {.input = 2, .output = 2}}}},
                                 .channelsLast = true};
    EXPECT_THAT(convolved(shape, {1, 2, 3, 4}, {1, 10, 100, 1000}),
                ElementsAre(21, 2100, 43, 4300));
}

TEST_F(Values, ATransposedConvolutionSpreadsEachElement) {
    const ConvolutionShape shape{
        .sweep = {{{{}, {}, {.input = 2, .output = 5, .kernel = 3, .stride = 2}}}, true}};
    EXPECT_THAT(convolved(shape, {1, 10}, {1, 2, 3}), ElementsAre(1, 2, 13, 20, 30));
}

TEST_F(Values, AFusedProductAddsItsBiasAndItsResidual) {
    const Product product{
        .rows = 2, .columns = 2, .depth = 1, .tail = {onCard({-5, 100}), onCard({1, 2, 3, 4})}};
    EXPECT_THAT(multiplied(product, {1, 2}, {3, 4}), ElementsAre(-1, 106, 4, 112));
}

TEST_F(Values, ProductsAreOfRows) {
    const Floats left{1, 2, 3, 4, 5, 6};
    for (const DataType type : {DataType::Float32, DataType::Float16}) {
        Product product{.type = type, .rows = 2, .columns = 4, .depth = 3, .scale = 2};
        const Floats expected{2, 4, 6, 12, 8, 10, 12, 30};
        EXPECT_EQ(multiplied(product, left, {1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1}), expected);
        product.right.transposed = true;
        const Floats columns{1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1};
        EXPECT_EQ(multiplied(product, left, columns), expected);
        product.left.transposed = true;
        EXPECT_EQ(multiplied(product, {1, 4, 2, 5, 3, 6}, columns), expected);
    }
}

TEST_F(Values, AStackOfProductsMayShareAFactor) {
    const Product product{.rows = 1, .columns = 2, .depth = 2, .count = 2, .right = {.stride = 4}};
    EXPECT_THAT(multiplied(product, {1, 10}, {1, 2, 3, 4, 5, 6, 7, 8}),
                ElementsAre(31, 42, 75, 86));
}

TEST_F(Values, AProductOfNoDepthIsZero) {
    EXPECT_THAT(multiplied({.rows = 1, .columns = 2}, {}, {}), ElementsAre(0, 0));
}

TEST_F(Values, Tf32IsUsedOnlyOnRequestAndFromAmpere) {
    for (const auto& [capability, rounding, expected] :
         {std::tuple(86, Rounding::None, kFinerThanTf32), std::tuple(86, Rounding::Tf32, 1.0F),
          std::tuple(75, Rounding::Tf32, kFinerThanTf32)}) {
        open({.capability = capability});
        ConvolutionShape shape = kSmallConvolution;
        shape.rounding = rounding;
        EXPECT_EQ(convolved(shape, image, {kFinerThanTf32, 0, 0, 0})[0], expected);
        EXPECT_THAT(multiplied({.rounding = rounding, .rows = 1, .columns = 1, .depth = 1}, {1},
                               {kFinerThanTf32}),
                    ElementsAre(expected));
        EXPECT_EQ(recurred({CellShape::Kind::Relu, rounding, 1, 1}, {{{kFinerThanTf32}, {0}}}, 1,
                           {1}, {0})[0],
                  expected);
    }
}

TEST_F(Values, SoftmaxGoesAlongTheMiddleAxis) {
    const Floats input{0, 200, std::log(3.0F), 200};
    EXPECT_THAT(softmaxed({.outer = 1, .extent = 2, .inner = 2}, input),
                near({0.25, 0.5, 0.75, 0.5}));
    EXPECT_THAT(softmaxed({.type = DataType::Float16, .outer = 2, .extent = 2, .inner = 1}, input),
                ElementsAre(0, 1, 0, 1));
    EXPECT_THAT(
        softmaxed({.logarithmic = true, .outer = 2, .extent = 2, .inner = 1}, {0, 200, 5, 5}),
        near({-200, 0, -std::log(2.0F), -std::log(2.0F)}));
}

TEST_F(Values, APlainCellCarriesEachRowsStateOn) {
    // The state's two units change places at each step.
    const std::array<Floats, 3> weights{{{1, 10}, {0, 1, 1, 0}, {0.5, 0, 0, 0.25}}};
    EXPECT_THAT(
        recurred({CellShape::Kind::Relu, Rounding::None, 1, 2}, weights, 2, {1, -1, 2, 3},
                 {1, 2, 3, 4}),
        ElementsAre(3.5, 11.25, 3.5, 0, 13.75, 23.75, 3.5, 33.75, 13.75, 23.75, 3.5, 33.75));
    EXPECT_THAT(
        recurred({CellShape::Kind::Tanh, Rounding::None, 1, 1}, {{{2}, {3}}}, 1, {0.1F}, {0.2F}),
        near({std::tanh(0.8F), std::tanh(0.8F)}));
}

TEST_F(Values, AGruTakesOnnxsGates) {
    const std::array<Floats, 3> weights{
        {{0.1F, 0.2F, 0.3F}, {0.4F, -0.5F, 0.6F}, {0.01F, 0.02F, 0.03F, 0.04F, 0.05F, 0.06F}}};
    const float z = logistic(0.2F + 0.2F + 0.05F);
    const float r = logistic(0.4F - 0.25F + 0.07F);
    const float h = (1 - z) * std::tanh(0.6F + 0.03F + r * (0.3F + 0.06F)) + z * 0.5F;
    EXPECT_THAT(recurred({CellShape::Kind::Gru, Rounding::None, 1, 1}, weights, 1, {2}, {0.5}),
                near({h, h}));
}

TEST_F(Values, AnLstmTakesOnnxsGates) {
    const std::array<Floats, 3> weights{{{0.1F, 0.2F, 0.3F, 0.4F},
                                         {0.2F, -0.4F, 0.6F, -0.8F},
                                         {0.01F, 0.02F, 0.03F, 0.04F, 0.05F, 0.06F, 0.07F, 0.08F}}};
    const float i = logistic(0.2F + 0.1F + 0.06F);
    const float o = logistic(0.4F - 0.2F + 0.08F);
    const float f = logistic(0.6F + 0.3F + 0.10F);
    const float c = f * -3 + i * std::tanh(0.8F - 0.4F + 0.12F);
    EXPECT_THAT(
        recurred({CellShape::Kind::Lstm, Rounding::None, 1, 1}, weights, 1, {2}, {0.5}, {-3}),
        near({o * std::tanh(c), o * std::tanh(c), c}));
}

TEST_F(Values, ATeamSharesALineInPlace) {
    void* line = onCard({1, 3, 1, 3, 10, 10, 30, 30});
    must(stream->launch(Standardize{.count = 2,
                                    .length = 4,
                                    .input = floatsAt(line),
                                    .scale = floatsAt(onCard({2})),
                                    .output = floatsAt(line)}));
    EXPECT_THAT(fetch(line, 8), ElementsAre(-2, 2, -2, 2, -2, -2, 2, 2));
}

} // namespace
} // namespace arenascope::cuda
