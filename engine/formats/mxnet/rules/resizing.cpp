#include "engine/formats/mxnet/rules/rules.h"
#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/overlap.h"
#include "engine/graph/ops/resize.h"
#include "engine/graph/rearrangements.h"

#include <cmath>

namespace arenascope::mxnet {
namespace {

Expression resized(const Expression& x, const Expression& height, const Expression& width,
                   const ops::Resize& op) {
    const Expression sizes = x.builder().indexVector({x.extent(0), x.extent(1), height, width});
    return x.apply(op, {{}, {}, sizes});
}

/// Its weights are learned, and need not interpolate at all.
Expression upsampleByDeconvolution(Call& call, Index scale) {
    const Expression x = call.input(0, 4, 4);
    const Index kernel = 2 * scale - scale % 2;
    const ops::Window window{.strides = std::vector(2, scale), .pads = std::vector(4, scale / 2)};
    const Expression weights = call.weight(1, {x.dim(1), 1, kernel, kernel});
    return x.apply(ops::ConvTranspose{window, call.count("num_filter")}, {weights});
}

Expression lowerUpSampling(Call& call) {
    const Index scale = call.count("scale");
    const bool sums = call.choice("multi_input_mode", {"concat", "sum"}) == "sum";
    if (call.choice("sample_type", {"nearest", "bilinear"}) == "bilinear")
        return upsampleByDeconvolution(call, scale);

    call.ignore({"num_filter"});
    const Expression height = call.input(0, 4, 4).extent(2) * scale;
    const Expression width = call.input().extent(3) * scale;
    std::vector<Expression> parts;
    for (const Expression& x : call.inputs()) {
        const Expression part = resized(x, height, width,
                                        {.coordinates = ops::Resize::Coordinates::Asymmetric,
                                         .rounding = ops::Resize::Rounding::Floor});
        if (sums && !parts.empty())
            parts.back() = parts.back() + part;
        else
            parts.push_back(part);
    }
    return concat(parts, 1);
}

Expression scaledExtent(const Expression& x, Index axis, double scale) {
    const Expression extent = x.extent(axis);
    constexpr double kExactFraction = 1024; // In whole numbers, a symbolic extent stays known.
    if (const double whole = scale * kExactFraction; whole == std::trunc(whole))
        return extent * whole / kExactFraction;
    return (extent.cast(DataType::Float32) * scale).cast(DataType::Int64);
}

Expression bilinearExtent(Call& call, std::string_view mode, Index axis) {
    const Expression x = call.input();
    const std::string name = axis == 2 ? "height" : "width";
    const std::string scaleName = "scale_" + name;
    call.ignore({name, scaleName});
    if (mode == "like")
        return call.input(1, 4, 4).extent(axis);
    if (mode == "size")
        return call.has(scaleName) ? scaledExtent(x, axis, call.number(scaleName))
                                   : call.indexVector({call.count(name, 1)});

    const Expression extent = x.extent(axis);
    const Expression odd = extent % 2;
    if (mode == "odd_scale") {
        const double scale = call.number(scaleName);
        return scale == std::trunc(scale)
                   ? (extent - odd) * scale + odd
                   : ((extent - odd).cast(DataType::Float32) * scale).cast(DataType::Int64) + odd;
    }
    const Expression change = mode.starts_with("to_even") ? odd : odd.constant(1) - odd;
    return mode.ends_with("up") ? extent + change : extent - change;
}

Expression lowerBilinearResize(Call& call) {
    const Expression x = call.input(0, 4, 4);
    const std::string_view mode = call.choice("mode", {"size", "like", "odd_scale", "to_even_up",
                                                       "to_even_down", "to_odd_up", "to_odd_down"});
    using enum ops::Resize::Coordinates;
    const ops::Resize op{ops::Resize::Mode::Linear,
                         call.flag("align_corners", true) ? AlignCorners : HalfPixel};
    return resized(x, bilinearExtent(call, mode, 2), bilinearExtent(call, mode, 3), op);
}

Expression lowerCrop(Call& call) {
    Expression x = call.input(0, 4, 4);
    const std::vector<Index> offset = call.perAxis("offset", 2, 0);
    const std::vector<Index> size = call.perAxis("h_w", 2, 0);
    const bool centred = call.flag("center_crop");
    for (const Index axis : {2, 3}) {
        const Expression extent = call.inputCount() > 1 ? call.input(1, 4, 4).extent(axis)
                                                        : call.indexVector({size[axis - 2]});
        const Expression begin =
            centred ? (x.extent(axis) - extent) / 2 : call.indexVector({offset[axis - 2]});
        x = x.slice(axis, begin, begin + extent);
    }
    return x;
}

Expression lowerPad(Call& call) {
    const Expression x = call.input();
    const std::vector<Index> pairs = call.perAxis("pad_width", 2 * x.shape().size(), 0);
    std::vector<Index> pads;
    for (const std::size_t side : {0, 1})
        for (std::size_t at = side; at < pairs.size(); at += 2)
            pads.push_back(pairs[at]);
    using enum ops::Pad::Mode;
    const std::string_view mode = call.choice("mode", {"constant", "edge", "reflect"});
    return x.apply(ops::Pad{mode == "edge"      ? Edge
                            : mode == "reflect" ? Reflect
                                                : Constant},
                   {call.indexVector(pads), x.constant(call.number("constant_value", 0))});
}

/// depth_to_space and space_to_depth.
template <auto Rearrange>
Expression lowerPixelBlocks(Call& call) {
    const Expression x = call.input(0, 4, 4);
    return Rearrange(x, call.count("block_size"), DepthOrder::BlockFirst);
}

} // namespace

void addResizingRules(Rules& rules) {
    rules.add({"UpSampling"}, lowerUpSampling);
    rules.add({"_contrib_BilinearResize2D"}, lowerBilinearResize);
    rules.add({"Crop"}, lowerCrop);
    rules.add({"Pad", "pad"}, lowerPad);
    rules.add({"depth_to_space"}, lowerPixelBlocks<depthToSpace>);
    rules.add({"space_to_depth"}, lowerPixelBlocks<spaceToDepth>);
}

} // namespace arenascope::mxnet
