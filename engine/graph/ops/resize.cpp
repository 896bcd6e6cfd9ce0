#include "engine/graph/ops/resize.h"

#include <cmath>

namespace arenascope::ops {
namespace {

Result<SymbolicNumbers> scalesOf(Inference& in) {
    if (std::optional<SymbolicNumbers> followed = in.contents(Resize::Scales))
        return std::move(*followed);
    const Tensor given = TRY(in.value(Resize::Scales));
    SymbolicNumbers scales;
    for (Index i = 0; i < given.elements(); ++i)
        scales.push_back(SymbolicNumber::ofFloat(given.numberAt(i)));
    return scales;
}

/// In float, as runtimes and exporters have it: 10 × 0.7f is 7 there, and just under 7 in double.
Result<Dim> scaledExtent(const Dim& extent, const SymbolicNumber& scale) {
    using enum SymbolicNumber::Op;
    if (const double value = scale.isConstant() ? scale.evaluate({}) : 1;
        std::isnan(value) || value <= 0 || value >= 1e9)
        return invalid("{} is no scale", value);
    if (scale.whole() == Dim(1))
        return extent;
    const SymbolicNumber scaled = SymbolicNumber::compute(
        Floor, DataType::Float32,
        SymbolicNumber::compute(Multiply, DataType::Float32,
                                SymbolicNumber::compute(ToFloat32, DataType::Float64, extent),
                                scale));
    if (!scaled.valid())
        return unsupported("an extent of {} has no bound once it is scaled", extent);
    return *scaled.whole();
}

} // namespace

void Resize::describe(AttributeBinder& field) {
    field("mode", mode, {"nearest", "linear", "cubic"});
    field("coordinate_transformation_mode", coordinates,
          {"half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "align_corners",
           "asymmetric", "tf_half_pixel_for_nn", "tf_crop_and_resize"});
    field("nearest_mode", rounding, {"round_prefer_floor", "round_prefer_ceil", "floor", "ceil"});
    field("keep_aspect_ratio_policy", aspectPolicy, {"stretch", "not_larger", "not_smaller"});
    field("axes", axes);
    field("antialias", antialias);
    field("exclude_outside", excludeOutside);
    field("cubic_coeff_a", cubicCoefficient);
    field("extrapolation_value", extrapolationValue);
}

double Resize::commonScale(const Shape& input, const TensorView& sizes) const noexcept {
    double scale = 1;
    for (Index i = 0; i < sizes.elements(); ++i) {
        const double own = sizes.numberAt(i) / static_cast<double>(input[axisAt(i, input.rank())]);
        if (i == 0 || (aspectPolicy == AspectPolicy::NotLarger ? own < scale : own > scale))
            scale = own;
    }
    return scale;
}

Result<Types> Resize::infer(Inference& in) const {
    const auto given = [&](Input input) { return in.has(input) && in[input].elements() != 0; };
    TensorType output = in[Data];
    TRY(checkedAxes(axes, output.rank()));
    const Index count = axes.empty() ? output.rank() : std::ssize(axes);
    if (given(Scales) == given(Sizes))
        return invalid("Resize needs either scales or sizes");
    TRY(in.require(in[given(Scales) ? Scales : Sizes].elements(), Relation::Equal, count,
                   "there are {} scales or sizes for {} axes"));
    if (coordinates == Coordinates::TfCropAndResize)
        TRY(in.require(in.has(Region) ? in[Region].elements() : 0, Relation::Equal, 2 * count,
                       "the region has {} numbers, but must have {}"));
    const auto extent = [&](Index i) -> Dim& { return output.shape[axisAt(i, output.rank())]; };

    if (given(Scales)) {
        const SymbolicNumbers scales = TRY(scalesOf(in));
        for (Index i = 0; i < count; ++i)
            extent(i) = TRY(scaledExtent(extent(i), scales[i]));
    } else if (aspectPolicy == AspectPolicy::Stretch) {
        const std::vector<Dim> sizes = TRY(in.dims(Sizes));
        for (Index i = 0; i < count; ++i)
            extent(i) = sizes[i];
    } else {
        const double scale = commonScale(largest(output.shape), TRY(in.value(Sizes)));
        for (Index i = 0; i < count; ++i) {
            if (!extent(i).isConstant() || std::isnan(scale) || scale < 0 || scale >= 1e6)
                return unsupported("the aspect ratio of {} cannot be kept", in[Data].shape);
            extent(i) = std::llround(scale * static_cast<double>(*extent(i).constant()));
        }
    }
    TRY(in.require(min(in[Data].elements(), 1), Relation::AtLeast, min(output.elements(), 1),
                   "an input of {} elements cannot be resized to {} or more"));
    return Types{output};
}

void registerResize(OperatorRegistry& registry) {
    registry.add(Resize{});
}

} // namespace arenascope::ops
