#include "engine/formats/tflite/rules/rules.h"
#include "engine/graph/ops/convolution.h"
#include "engine/graph/ops/matrix.h"
#include "engine/graph/ops/normalization.h"
#include "engine/graph/ops/overlap.h"
#include "engine/graph/ops/pooling.h"
#include "engine/graph/ops/resize.h"
#include "engine/graph/ops/standardization.h"

#include <set>

namespace arenascope::tflite {
namespace {

bool padsToSame(const Call& call) {
    return call.option<std::string>("padding", "SAME") == "SAME";
}

/// `axes` has a letter for each, as the options' names do.
ops::Window windowOf(const Call& call, std::string_view axes = "hw") {
    ops::Window window;
    if (padsToSame(call))
        window.autoPad = ops::Window::AutoPad::SameUpper;
    for (const char axis : axes) {
        window.strides.push_back(call.integer(std::string("stride_") + axis));
        window.dilations.push_back(call.integer(std::string("dilation_") + axis, 1));
    }
    return window;
}

/// `order` brings the filters to outputs × inputs × height × width.
Expression convolveImages(Call& call, const std::vector<Index>& order) {
    call.usePlanes();
    const Expression x = call.real();
    const Expression filters = call.weights(1, order);
    const Index groups = x.fixedDim(1) / std::max<Index>(filters.fixedDim(1), 1);
    return call.result(
        call.activated(x.apply(ops::Conv{windowOf(call), groups}, {filters, call.bias(2, 0, 1)})));
}

Expression lowerConv3d(Call& call) {
    const Expression x = call.real().moveAxis(-1, 1);
    const Expression y = x.apply(ops::Conv{windowOf(call, "dhw")},
                                 {call.weights(1, {4, 3, 0, 1, 2}), call.bias(2, 0, 1)});
    return call.result(call.activated(y).moveAxis(1, -1));
}

/// `surplus` is how much larger the output is than the input times the stride, along each axis.
Expression
convolveTransposed(Call& call, std::size_t data, std::size_t bias,
                   const std::function<Index(int axis, Index stride, Index size)>& surplus) {
    call.usePlanes(data);
    const Expression x = call.real(data);
    const Expression filters = call.weights(1, {3, 0, 1, 2});
    ops::ConvTranspose op{
        .window = {.strides = windowOf(call).strides, .pads = std::vector<Index>(4)}};
    for (int axis = 0; axis < 2; ++axis) {
        const Index stride = op.window.strides[axis];
        const Index size = filters.fixedDim(2 + axis);
        const Index excess = size - stride - surplus(axis, stride, size);
        const Index before = op.window.pads[axis] =
            padsToSame(call) ? std::max<Index>(excess, 0) / 2 : 0;
        op.window.pads[2 + axis] = std::max<Index>(excess - before, 0);
        op.outputPadding.push_back(std::max<Index>(-excess, 0));
    }
    return call.result(call.activated(x.apply(op, {filters, call.bias(bias, data, 1)})));
}

Expression lowerTransposeConv(Call& call) {
    return convolveTransposed(call, 2, 3, [&](int axis, Index stride, Index) -> Index {
        const std::vector<Dim> wanted = call.sizes(0);
        const Dim output = wanted.size() == 4 ? wanted[1 + axis] : 0;
        const Dim input = call.stored(2).dim(1 + axis);
        const std::optional<Index> surplus = (output - input * stride).constant();
        if (!surplus)
            call.fail(
                unsupported("an output of {} does not follow from an input of {}", output, input));
        return surplus.value_or(0);
    });
}

Expression lowerMediaPipeTransposeConv(Call& call) {
    return convolveTransposed(call, 0, 2, [&](int, Index stride, Index size) {
        return padsToSame(call) ? std::min<Index>(size - stride, 0) : size - stride;
    });
}

Expression lowerFullyConnected(Call& call) {
    if (call.option<std::string>("weights_format", "DEFAULT") != "DEFAULT")
        call.fail(unsupported("shuffled weights are not supported"));
    Expression x = call.stored(0);
    const Expression bias = call.bias(2, 0, 1);
    if (call.flag("keep_num_dims") && x.rank() != 2)
        return call.result(
            call.activated(call.real().matMul(call.weights(1, {1, 0})).plusOptional(bias)));
    const Expression weights = call.weights(1, {0, 1});
    if (x.rank() != 2 || x.dim(1) != weights.dim(1))
        x = x.reshape({-1, weights.fixedDim(1)});
    return call.result(
        call.activated(call.decoded(x, 0).apply(ops::Gemm{.transposeB = true}, {weights, bias})));
}

Expression lowerBatchMatMul(Call& call) {
    const auto operand = [&](std::size_t input, const char* adjoint) {
        std::vector<Index> order = call.stored(input).axesFrom(0);
        if (call.flag(adjoint) && order.size() >= 2)
            std::swap(order.back(), order[order.size() - 2]);
        return call.weights(input, order);
    };
    const Expression left = operand(0, "adj_x");
    return call.result(left.matMul(operand(1, "adj_y")));
}

Expression pooled(Call& call, ops::PoolKind kind, const Expression& x) {
    ops::Pool pool{kind, windowOf(call)};
    pool.window.dilations.clear();
    pool.window.kernel = {call.integer("filter_h"), call.integer("filter_w")};
    const bool takesAll = kind == ops::PoolKind::Average && !padsToSame(call) &&
                          x.dim(2) == pool.window.kernel[0] && x.dim(3) == pool.window.kernel[1];
    return takesAll ? x.apply(ops::GlobalPool{kind}) : x.apply(pool);
}

template <ops::PoolKind Kind>
Expression lowerPool(Call& call) {
    call.usePlanes();
    return call.result(call.activated(pooled(call, Kind, call.real())));
}

Expression lowerL2Pool(Call& call) {
    call.usePlanes();
    const Expression x = call.real();
    return call.result(
        call.activated(pooled(call, ops::PoolKind::Average, x * x).apply(Unary::Kind::Sqrt)));
}

template <ops::Resize::Mode Mode>
Expression lowerResize(Call& call) {
    using enum ops::Resize::Coordinates;
    call.usePlanes();
    ops::Resize op{.mode = Mode, .rounding = ops::Resize::Rounding::RoundPreferCeil};
    op.coordinates = call.flag("align_corners")        ? AlignCorners
                     : call.flag("half_pixel_centers") ? HalfPixel
                                                       : Asymmetric;
    if (op.coordinates == Asymmetric)
        op.rounding = ops::Resize::Rounding::Floor;
    // Every axis is given, since ONNX Runtime's change of layout loses a Resize's `axes`.
    const Expression x = call.real();
    const Expression sizes = call.indexVector({x.extent(0), x.extent(1), indicesAt(call, 1)});
    return call.result(x.apply(op, {{}, {}, sizes}));
}

template <Reduce::Kind Kind>
Expression lowerReduction(Call& call) {
    call.followLayout();
    std::set<Index> written;
    for (const Index axis : call.integers(1))
        written.insert(call.stored(0).axis(axis));
    std::vector<Index> axes(written.size());
    std::ranges::transform(written, axes.begin(), [&](Index axis) { return call.axis(axis); });
    Expression x = call.real();
    if (x.dtype() == DataType::Bool)
        x = x.cast(DataType::Int32);
    const Expression y = call.result(x.reduce(Kind, axes));
    return call.flag("keep_dims") ? y : y.squeeze({written.begin(), written.end()});
}

template <ops::Softmax::Kind Kind>
Expression lowerSoftmax(Call& call) {
    call.followLayout();
    const Expression x =
        call.real().scaled(Kind == ops::Softmax::Kind::Softmax ? call.number("beta") : 1);
    return call.result(x.apply(ops::Softmax{Kind, call.axis(-1)}));
}

Expression lowerL2Normalization(Call& call) {
    constexpr double kLeastNorm = 1e-6;
    const Expression x = call.real();
    return call.result(x / x.reduce(Reduce::Kind::L2, {-1}).atLeast(kLeastNorm));
}

/// TFLite scales the sum of the squares, and our operator their mean.
Expression lowerLocalResponse(Call& call) {
    call.usePlanes();
    const Index size = 2 * call.integer("radius") + 1;
    return call.result(call.real().apply(
        ops::LocalResponseNormalization{size, call.number("alpha") * static_cast<float>(size),
                                        call.number("beta"), call.number("bias")}));
}

} // namespace

void addLayerRules(Rules& rules) {
    rules["CONV_2D"] = [](Call& call) { return convolveImages(call, {0, 3, 1, 2}); };
    rules["DEPTHWISE_CONV_2D"] = [](Call& call) { return convolveImages(call, {3, 0, 1, 2}); };
    rules["CONV_3D"] = lowerConv3d;
    rules["TRANSPOSE_CONV"] = lowerTransposeConv;
    rules["custom.Convolution2DTransposeBias"] = lowerMediaPipeTransposeConv;
    rules["FULLY_CONNECTED"] = lowerFullyConnected;
    rules["BATCH_MATMUL"] = lowerBatchMatMul;
    rules["AVERAGE_POOL_2D"] = lowerPool<ops::PoolKind::Average>;
    rules["MAX_POOL_2D"] = lowerPool<ops::PoolKind::Max>;
    rules["L2_POOL_2D"] = lowerL2Pool;
    rules["RESIZE_BILINEAR"] = lowerResize<ops::Resize::Mode::Linear>;
    rules["RESIZE_NEAREST_NEIGHBOR"] = lowerResize<ops::Resize::Mode::Nearest>;
    rules["MEAN"] = lowerReduction<Reduce::Kind::Mean>;
    rules["SUM"] = lowerReduction<Reduce::Kind::Sum>;
    rules["REDUCE_PROD"] = lowerReduction<Reduce::Kind::Prod>;
    rules["REDUCE_MAX"] = rules["REDUCE_ANY"] = lowerReduction<Reduce::Kind::Max>;
    rules["REDUCE_MIN"] = rules["REDUCE_ALL"] = lowerReduction<Reduce::Kind::Min>;
    rules["SOFTMAX"] = lowerSoftmax<ops::Softmax::Kind::Softmax>;
    rules["LOG_SOFTMAX"] = lowerSoftmax<ops::Softmax::Kind::LogSoftmax>;
    rules["L2_NORMALIZATION"] = lowerL2Normalization;
    rules["LOCAL_RESPONSE_NORMALIZATION"] = lowerLocalResponse;
}

} // namespace arenascope::tflite
