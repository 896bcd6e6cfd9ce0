#include "engine/formats/mxnet/rules/rules.h"

#include <cmath>

namespace arenascope::mxnet {
namespace {

Expr resized(const Expr& x, const Expr& height, const Expr& width, Attributes attributes) {
    Call& call = x.call();
    const Expr sizes = call.sizes({x.extent(0), x.extent(1), height, width});
    return call.add("Resize", {x, {}, {}, sizes}, std::move(attributes));
}

/// Its weights are learned, and need not interpolate at all.
Expr upsampleByDeconvolution(Call& call, Index scale) {
    const Expr x = call.input(0, 4, 4);
    const Index kernel = 2 * scale - scale % 2;
    return call.add("ConvTranspose", {x, call.weight(1, {x.dim(1), 1, kernel, kernel})},
                    {{"group", call.count("num_filter")},
                     {"strides", std::vector(2, scale)},
                     {"pads", std::vector(4, scale / 2)}});
}

Expr lowerUpSampling(Call& call) {
    const Index scale = call.count("scale");
    const bool sums = call.choice("multi_input_mode", {"concat", "sum"}) == "sum";
    if (call.choice("sample_type", {"nearest", "bilinear"}) == "bilinear")
        return upsampleByDeconvolution(call, scale);

    call.ignore({"num_filter"});
    const Expr height = call.input(0, 4, 4).extent(2) * call.list({scale});
    const Expr width = call.input().extent(3) * call.list({scale});
    std::vector<Expr> parts;
    for (const Expr& x : call.inputs()) {
        const Expr part =
            resized(x, height, width,
                    {{"coordinate_transformation_mode", "asymmetric"}, {"nearest_mode", "floor"}});
        if (sums && !parts.empty())
            parts.back() = parts.back() + part;
        else
            parts.push_back(part);
    }
    return call.concat(parts, 1);
}

Expr scaledExtent(const Expr& x, Index axis, double scale) {
    const Expr extent = x.extent(axis);
    constexpr double kExactFraction = 1024; // In whole numbers, a symbolic extent stays known.
    if (const double whole = scale * kExactFraction; whole == std::trunc(whole))
        return extent * whole / kExactFraction;
    return (extent.cast(DataType::Float32) * scale).cast(DataType::Int64);
}

Expr bilinearExtent(Call& call, std::string_view mode, Index axis) {
    const Expr x = call.input();
    const std::string name = axis == 2 ? "height" : "width";
    const std::string scaleName = "scale_" + name;
    call.ignore({name, scaleName});
    if (mode == "like")
        return call.input(1, 4, 4).extent(axis);
    if (mode == "size")
        return call.has(scaleName) ? scaledExtent(x, axis, call.number(scaleName))
                                   : call.list({call.count(name, 1)});

    const Expr extent = x.extent(axis);
    const Expr odd = extent.with("Mod", 2);
    if (mode == "odd_scale") {
        const double scale = call.number(scaleName);
        return scale == std::trunc(scale)
                   ? (extent - odd) * scale + odd
                   : ((extent - odd).cast(DataType::Float32) * scale).cast(DataType::Int64) + odd;
    }
    const Expr change = mode.starts_with("to_even") ? odd : odd.like(1) - odd;
    return mode.ends_with("up") ? extent + change : extent - change;
}

Expr lowerBilinearResize(Call& call) {
    const Expr x = call.input(0, 4, 4);
    const std::string_view mode = call.choice("mode", {"size", "like", "odd_scale", "to_even_up",
                                                       "to_even_down", "to_odd_up", "to_odd_down"});
    const char* coordinates = call.flag("align_corners", true) ? "align_corners" : "half_pixel";
    return resized(x, bilinearExtent(call, mode, 2), bilinearExtent(call, mode, 3),
                   {{"mode", "linear"}, {"coordinate_transformation_mode", coordinates}});
}

Expr lowerCrop(Call& call) {
    Expr x = call.input(0, 4, 4);
    const std::vector<Index> offset = call.perAxis("offset", 2, 0);
    const std::vector<Index> size = call.perAxis("h_w", 2, 0);
    const bool centred = call.flag("center_crop");
    for (const Index axis : {2, 3}) {
        const Expr extent =
            call.inputCount() > 1 ? call.input(1, 4, 4).extent(axis) : call.list({size[axis - 2]});
        const Expr begin = centred ? (x.extent(axis) - extent) / 2 : call.list({offset[axis - 2]});
        x = x.slice(axis, begin, begin + extent);
    }
    return x;
}

Expr lowerPad(Call& call) {
    const Expr x = call.input();
    const std::vector<Index> pairs = call.perAxis("pad_width", 2 * x.shape().size(), 0);
    std::vector<Index> pads;
    for (const std::size_t side : {0, 1})
        for (std::size_t at = side; at < pairs.size(); at += 2)
            pads.push_back(pairs[at]);
    return call.add("Pad", {x, call.list(pads), x.like(call.number("constant_value", 0))},
                    {{"mode", std::string(call.choice("mode", {"constant", "edge", "reflect"}))}});
}

Expr lowerDepthToSpace(Call& call) {
    const Expr x = call.input(0, 4, 4);
    const Expr block = call.list({call.count("block_size")});
    const Expr channels = x.extent(1) / (block * block);
    return x.reshape({0, block, block, channels, x.extent(2), x.extent(3)})
        .transpose({0, 3, 4, 1, 5, 2})
        .reshape({0, 0, x.extent(2) * block, x.extent(3) * block});
}

Expr lowerSpaceToDepth(Call& call) {
    const Expr x = call.input(0, 4, 4);
    const Expr block = call.list({call.count("block_size")});
    const Expr height = x.extent(2) / block;
    const Expr width = x.extent(3) / block;
    return x.reshape({0, 0, height, block, width, block})
        .transpose({0, 3, 5, 1, 2, 4})
        .reshape({0, x.extent(1) * block * block, height, width});
}

} // namespace

void addResizingRules(Rules& rules) {
    rules.add({"UpSampling"}, lowerUpSampling);
    rules.add({"_contrib_BilinearResize2D"}, lowerBilinearResize);
    rules.add({"Crop"}, lowerCrop);
    rules.add({"Pad", "pad"}, lowerPad);
    rules.add({"depth_to_space"}, lowerDepthToSpace);
    rules.add({"space_to_depth"}, lowerSpaceToDepth);
}

} // namespace arenascope::mxnet
