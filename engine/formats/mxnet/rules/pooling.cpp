#include "engine/graph/ops/pooling.h"

#include "engine/formats/mxnet/rules/rules.h"
#include "engine/formats/mxnet/symbol_file.h"
#include "engine/graph/ops/sampling.h"

#include <limits>

namespace arenascope::mxnet {
namespace {

/// Pools over the spatial axes of a tensor whose channels come first.
class Pooler {
public:
    Pooler(Call& call, const Expression& x)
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
            matchesOnnx_ = matchesOnnx_ && onnxAgrees(axis, x.dim(static_cast<Index>(axis) + 2));
    }

    Expression maximum(const Expression& x) const {
        if (global_)
            return x.apply(ops::GlobalPool{ops::PoolKind::Max});
        if (matchesOnnx_)
            return x.apply(ops::Pool{ops::PoolKind::Max, paddedWindow()});
        return withCeilPadding(padded(x, padsWithZeros_ ? 0 : kLowest), kLowest)
            .apply(ops::Pool{ops::PoolKind::Max, window()});
    }

    Expression average(const Expression& x, bool countsPadding) const {
        if (global_)
            return x.apply(ops::GlobalPool{ops::PoolKind::Average});
        if (matchesOnnx_)
            return x.apply(ops::Pool{.kind = ops::PoolKind::Average,
                                     .window = paddedWindow(),
                                     .countIncludePad = countsPadding});
        if (padsWithZeros_)
            return wholeWindowMean(padded(x, 0));
        const Expression counted = x.constant(1).expand({1, 1, x.extents().slice(0, 2, kToTheEnd)});
        return wholeWindowMean(padded(x, 0)) /
               wholeWindowMean(padded(counted, countsPadding ? 1 : 0));
    }

    Expression sum(const Expression& x) const {
        if (global_)
            return x.reduce(Reduce::Kind::Sum, x.axesFrom(2));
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

    ops::Window window() const { return {.kernel = kernel_, .strides = strides_}; }

    ops::Window paddedWindow() const {
        return {.kernel = kernel_,
                .strides = strides_,
                .pads = onBothSides(pads_),
                .ceilMode = convention_ == "full"};
    }

    static Expression padSpatially(const Expression& x, const std::vector<Index>& before,
                                   const std::vector<Index>& after, double value) {
        IndexList pads;
        for (const auto* side : {&before, &after}) {
            pads.insert(pads.end(), 2, Index{0});
            pads.insert(pads.end(), side->begin(), side->end());
        }
        const bool isNeeded = std::ranges::any_of(after, std::identity());
        return isNeeded ? x.pad(pads, value) : x;
    }

    Expression padded(const Expression& x, double value) const {
        return padSpatially(x, pads_, pads_, value);
    }

    /// Extends the ends, so that rounding down gives as many windows as the convention does.
    Expression withCeilPadding(const Expression& x, double value) const {
        std::vector<Index> after(kernel_.size());
        for (std::size_t axis = 0; convention_ != "valid" && axis < after.size(); ++axis)
            after[axis] = (convention_ == "full"   ? strides_[axis]
                           : convention_ == "same" ? kernel_[axis]
                                                   : std::min(strides_[axis], kernel_[axis])) -
                          1;
        return padSpatially(x, std::vector<Index>(after.size()), after, value);
    }

    Expression wholeWindowMean(const Expression& x) const {
        return withCeilPadding(x, 0).apply(ops::Pool{ops::PoolKind::Average, window()});
    }

    bool global_;
    std::string_view convention_;
    /// The first implementation did, for a maximum too, and divided every sum by the whole window.
    bool padsWithZeros_;
    std::vector<Index> kernel_;
    std::vector<Index> strides_;
    std::vector<Index> pads_;
    bool matchesOnnx_ = true;
};

/// MXNet takes no absolute values, whatever the power.
Expression lpPooled(const Pooler& pooler, const Expression& x, Index p) {
    const auto power = static_cast<double>(p);
    const Expression sum = pooler.sum(x.apply(Binary::Kind::Pow, power));
    return sum.apply(Unary::Kind::Abs).apply(Binary::Kind::Pow, 1 / power) *
           sum.apply(Unary::Kind::Sign);
}

Expression lowerPooling(Call& call) {
    const Index channels = channelsAreLast(call) ? -1 : 1;
    const Expression x = call.input(0, 3, 5).moveAxis(channels, 1);
    const Pooler pooler(call, x);
    const std::string_view kind = call.choice("pool_type", {"max", "avg", "sum", "lp"});
    const bool countsPadding = call.flag("count_include_pad", true);
    call.ignore({"p_value"});
    const Expression pooled = kind == "max"   ? pooler.maximum(x)
                              : kind == "avg" ? pooler.average(x, countsPadding)
                              : kind == "sum" ? pooler.sum(x)
                                              : lpPooled(pooler, x, call.count("p_value"));
    return pooled.moveAxis(1, channels);
}

/// A matrix with a row for each window along an axis of `x`, which averages that window.
Expression adaptiveWindows(const Expression& x, Index axis, Index count) {
    const Expression extent = x.extent(axis);
    const Expression window = arange(extent.constant(count)).unsqueeze({1});
    const Expression begin = window * extent / count;
    const Expression end = ((window + 1) * extent + (count - 1)) / count;
    const Expression positions = x.positions(axis);
    const Expression inside = (positions >= begin) & (positions < end);
    return inside.cast(x.dtype()) / (end - begin).cast(x.dtype());
}

Expression lowerAdaptivePooling(Call& call) {
    const Expression x = call.input(0, 4, 4);
    const std::vector<Index> size = call.integers("output_size", {1});
    const Index rows = size.front();
    const Index columns = size.back();
    if (size.size() > 2 || rows < 1 || columns < 1) {
        call.fail(invalid("output_size is {}, but must be one or two sizes", size));
        return x;
    }
    if (rows == 1 && columns == 1)
        return x.apply(ops::GlobalPool{ops::PoolKind::Average});
    const auto height = x.dim(2).constant();
    const auto width = x.dim(3).constant();
    if (height && width && *height % rows == 0 && *width % columns == 0) {
        const std::vector window{*height / rows, *width / columns};
        return x.apply(ops::Pool{ops::PoolKind::Average, {.kernel = window, .strides = window}});
    }
    const Expression narrowed = x.matMul(adaptiveWindows(x, 3, columns).transpose({1, 0}));
    return adaptiveWindows(x, 2, rows).matMul(narrowed);
}

/// Each region is an image's index and two corners. One with a negative index gives zeros.
Expression lowerRoiAlign(Call& call) {
    call.refuseFlag("position_sensitive");
    const Expression regions = call.input(1, 2, 2);
    const Expression images = regions.slice(1, 0, 1).squeeze({1}).cast(DataType::Int64);
    const std::vector<Index> size = call.perAxis("pooled_size", 2, 0);
    using enum ops::RoiAlign::Coordinates;
    const ops::RoiAlign op{.coordinates = call.flag("aligned") ? HalfPixel : OutputHalfPixel,
                           .outputHeight = size[0],
                           .outputWidth = size[1],
                           .samplingRatio = std::max<Index>(call.integer("sample_ratio", -1), 0),
                           .spatialScale = floatAttribute(call, "spatial_scale")};
    const Expression pooled =
        call.input(0).apply(op, {regions.slice(1, 1, kToTheEnd), images.atLeast(0)});
    return where((images < 0).alongAxis(0, pooled.rank()), pooled.constant(0), pooled);
}

Expression lowerRoiPooling(Call& call) {
    const ops::MaxRoiPool op{call.perAxis("pooled_size", 2, 0),
                             floatAttribute(call, "spatial_scale")};
    return call.input(0).apply(op, {call.input(1)});
}

} // namespace

void addPoolingRules(Rules& rules) {
    rules.add({"Pooling", "Pooling_v1"}, lowerPooling);
    rules.add({"_contrib_AdaptiveAvgPooling2D"}, lowerAdaptivePooling);
    rules.add({"_contrib_ROIAlign"}, lowerRoiAlign);
    rules.add({"ROIPooling"}, lowerRoiPooling);
}

} // namespace arenascope::mxnet
