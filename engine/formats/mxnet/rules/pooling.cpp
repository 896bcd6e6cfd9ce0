#include "engine/formats/mxnet/rules/rules.h"
#include "engine/formats/mxnet/symbol_file.h"

#include <limits>

namespace arenascope::mxnet {
namespace {

/// Pools over the spatial axes of a tensor whose channels come first.
class Pooler {
public:
    Pooler(Call& call, const Expr& x)
        : global_(call.flag("global_pool")),
          convention_(call.choice("pooling_convention", {"valid", "full", "same", kOldPooling})),
          padsWithZeros_(convention_ == kOldPooling || call.node().op == "Pooling_v1") {
        call.ignore({"kernel", "stride", "pad"}); // As global pooling does.
        if (global_)
            return;
        const std::size_t axes = std::max(x.rank() - 2, 0);
        kernel_ = call.perAxis("kernel", axes, 0);
        strides_ = call.perAxis("stride", axes, 1);
        // With `same`, MXNet 1.9 wants three zeros, whatever the number of axes.
        pads_ = std::ranges::any_of(call.integers("pad"), std::identity())
                    ? call.perAxis("pad", axes, 0)
                    : std::vector<Index>(axes);
        for (std::size_t axis = 0; axis < axes; ++axis)
            asInOnnx_ = asInOnnx_ && onnxAgrees(axis, x.dim(static_cast<Index>(axis) + 2));
    }

    Expr maximum(const Expr& x) const {
        if (global_)
            return x.apply("GlobalMaxPool");
        return asInOnnx_ ? x.apply("MaxPool", paddedWindow())
                         : overhung(padded(x, padsWithZeros_ ? 0 : kLowest), kLowest)
                               .apply("MaxPool", window());
    }

    Expr average(const Expr& x, bool countsPadding) const {
        if (global_)
            return x.apply("GlobalAveragePool");
        if (asInOnnx_) {
            Attributes attributes = paddedWindow();
            attributes["count_include_pad"] = Index{countsPadding};
            return x.apply("AveragePool", std::move(attributes));
        }
        if (padsWithZeros_)
            return wholeWindowMean(padded(x, 0));
        const Expr counted = x.like(1).with(
            "Expand",
            x.call().concat({x.call().list({1, 1}), x.extents().slice(0, 2, kToTheEnd)}, 0));
        return wholeWindowMean(padded(x, 0)) /
               wholeWindowMean(padded(counted, countsPadding ? 1 : 0));
    }

    Expr sum(const Expr& x) const {
        if (global_)
            return x.reduce("ReduceSum", x.axesFrom(2), true);
        double taps = 1;
        for (const Index extent : kernel_)
            taps *= static_cast<double>(extent);
        return wholeWindowMean(padded(x, 0)) * taps;
    }

private:
    static constexpr double kLowest = std::numeric_limits<float>::lowest();

    /// ONNX drops a last window that starts in the padding, and MXNet keeps it.
    bool onnxAgrees(std::size_t axis, const Dim& extent) const {
        if (padsWithZeros_ || convention_ == "same" || pads_[axis] >= kernel_[axis])
            return false;
        if (convention_ == "valid" || strides_[axis] + pads_[axis] <= kernel_[axis])
            return true;
        const Dim lastStart =
            ceilDivide(extent + 2 * pads_[axis] - kernel_[axis], strides_[axis]) * strides_[axis];
        return (lastStart - extent).bounds().high < pads_[axis];
    }

    Attributes window() const { return {{"kernel_shape", kernel_}, {"strides", strides_}}; }

    Attributes paddedWindow() const {
        Attributes attributes = window();
        attributes["pads"] = onBothSides(pads_);
        attributes["ceil_mode"] = Index{convention_ == "full"};
        return attributes;
    }

    static Expr padSpatially(const Expr& x, const std::vector<Index>& before,
                             const std::vector<Index>& after, double value) {
        std::vector<Size> pads;
        for (const auto* side : {&before, &after}) {
            pads.insert(pads.end(), 2, Index{0});
            pads.insert(pads.end(), side->begin(), side->end());
        }
        const bool isNeeded = std::ranges::any_of(after, std::identity());
        return isNeeded ? x.pad(pads, value) : x;
    }

    Expr padded(const Expr& x, double value) const { return padSpatially(x, pads_, pads_, value); }

    /// Extends the ends, so that rounding down gives as many windows as the convention does.
    Expr overhung(const Expr& x, double value) const {
        std::vector<Index> after(kernel_.size());
        for (std::size_t axis = 0; convention_ != "valid" && axis < after.size(); ++axis)
            after[axis] = (convention_ == "full"   ? strides_[axis]
                           : convention_ == "same" ? kernel_[axis]
                                                   : std::min(strides_[axis], kernel_[axis])) -
                          1;
        return padSpatially(x, std::vector<Index>(after.size()), after, value);
    }

    Expr wholeWindowMean(const Expr& x) const {
        return overhung(x, 0).apply("AveragePool", window());
    }

    bool global_;
    std::string_view convention_;
    /// The first implementation did, for a maximum too, and divided every sum by the whole window.
    bool padsWithZeros_;
    std::vector<Index> kernel_;
    std::vector<Index> strides_;
    std::vector<Index> pads_;
    bool asInOnnx_ = true;
};

/// MXNet takes no absolute values, whatever the power.
Expr lpPooled(const Pooler& pooler, const Expr& x, Index p) {
    const auto power = static_cast<double>(p);
    const Expr sum = pooler.sum(x.with("Pow", power));
    return sum.apply("Abs").with("Pow", 1 / power) * sum.apply("Sign");
}

Expr lowerPooling(Call& call) {
    const Index channels = channelsAreLast(call) ? -1 : 1;
    const Expr x = call.input(0, 3, 5).moveAxis(channels, 1);
    const Pooler pooler(call, x);
    const std::string_view kind = call.choice("pool_type", {"max", "avg", "sum", "lp"});
    const bool countsPadding = call.flag("count_include_pad", true);
    call.ignore({"p_value"});
    const Expr pooled = kind == "max"   ? pooler.maximum(x)
                        : kind == "avg" ? pooler.average(x, countsPadding)
                        : kind == "sum" ? pooler.sum(x)
                                        : lpPooled(pooler, x, call.count("p_value"));
    return pooled.moveAxis(1, channels);
}

/// A matrix with a row for each window along an axis of `x`, which averages that window.
Expr adaptiveWindows(const Expr& x, Index axis, Index count) {
    Call& call = x.call();
    const Expr extent = x.extent(axis);
    const Expr windows = call.list({count});
    const Expr window =
        call.add("Range", {extent.like(0), windows.squeeze(0), extent.like(1)}).unsqueeze({1});
    const Expr begin = window * extent / windows;
    const Expr end = ((window + 1) * extent + windows - 1) / windows;
    const Expr at = x.positions(axis);
    const Expr inside = at.with("GreaterOrEqual", begin).with("And", at.with("Less", end));
    return inside.cast(x.dtype()) / (end - begin).cast(x.dtype());
}

Expr lowerAdaptivePooling(Call& call) {
    const Expr x = call.input(0, 4, 4);
    const std::vector<Index> size = call.integers("output_size", {1});
    const Index rows = size.front();
    const Index columns = size.back();
    if (size.size() > 2 || rows < 1 || columns < 1) {
        call.fail(invalid("output_size is {}, but must be one or two sizes", size));
        return x;
    }
    if (rows == 1 && columns == 1)
        return x.apply("GlobalAveragePool");
    const auto height = x.dim(2).constant();
    const auto width = x.dim(3).constant();
    if (height && width && *height % rows == 0 && *width % columns == 0) {
        const std::vector window{*height / rows, *width / columns};
        return x.apply("AveragePool", {{"kernel_shape", window}, {"strides", window}});
    }
    const Expr narrowed = x.with("MatMul", adaptiveWindows(x, 3, columns).transpose({1, 0}));
    return adaptiveWindows(x, 2, rows).with("MatMul", narrowed);
}

/// Each region is an image's index and two corners. One with a negative index gives zeros.
Expr lowerRoiAlign(Call& call) {
    call.refuseFlag("position_sensitive");
    const Expr regions = call.input(1, 2, 2);
    const Expr images = regions.slice(1, 0, 1).squeeze(1).cast(DataType::Int64);
    const std::vector<Index> size = call.perAxis("pooled_size", 2, 0);
    const Expr pooled =
        call.add("RoiAlign", {call.input(0), regions.slice(1, 1, kToTheEnd), images.with("Max", 0)},
                 {{"output_height", size[0]},
                  {"output_width", size[1]},
                  {"spatial_scale", static_cast<float>(call.number("spatial_scale"))},
                  {"sampling_ratio", std::max<Index>(call.integer("sample_ratio", -1), 0)},
                  {"coordinate_transformation_mode",
                   call.flag("aligned") ? "half_pixel" : "output_half_pixel"}});
    return images.with("Less", 0).along(0, pooled).choose(pooled.like(0), pooled);
}

Expr lowerRoiPooling(Call& call) {
    return call.add("MaxRoiPool", {call.input(0), call.input(1)},
                    {{"pooled_shape", call.perAxis("pooled_size", 2, 0)},
                     {"spatial_scale", static_cast<float>(call.number("spatial_scale"))}});
}

} // namespace

void addPoolingRules(Rules& rules) {
    rules.add({"Pooling", "Pooling_v1"}, lowerPooling);
    rules.add({"_contrib_AdaptiveAvgPooling2D"}, lowerAdaptivePooling);
    rules.add({"_contrib_ROIAlign"}, lowerRoiAlign);
    rules.add({"ROIPooling"}, lowerRoiPooling);
}

} // namespace arenascope::mxnet
