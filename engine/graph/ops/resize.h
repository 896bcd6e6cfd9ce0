#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// Inputs: data, an optional region, and either scales or sizes. An empty one counts as absent.
struct Resize {
    enum class Mode { Nearest, Linear, Cubic };
    enum class Coordinates {
        HalfPixel,
        HalfPixelSymmetric,
        PytorchHalfPixel,
        AlignCorners,
        Asymmetric,
        TfHalfPixelForNn,
        TfCropAndResize,
    };
    enum class Rounding { RoundPreferFloor, RoundPreferCeil, Floor, Ceil };
    enum class AspectPolicy { Stretch, NotLarger, NotSmaller };
    enum Input { Data, Region, Scales, Sizes };

    Mode mode = Mode::Nearest;
    Coordinates coordinates = Coordinates::HalfPixel;
    Rounding rounding = Rounding::RoundPreferFloor;
    AspectPolicy aspectPolicy = AspectPolicy::Stretch;
    std::vector<Index> axes; ///< Those that the other inputs speak of; empty for all.
    bool antialias = false;
    bool excludeOutside = false;
    float cubicCoefficient = -0.75F;
    float extrapolationValue = 0;

    Signature signature() const { return {"Resize", 1, 4}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;

    /// The one scale of all resized axes, under a policy that keeps the aspect ratio.
    double commonScale(const Shape& input, const TensorView& sizes) const noexcept;
    int axisAt(Index position, int rank) const noexcept {
        return wrapAxis(axes.empty() ? position : axes[position], rank);
    }
};

void registerResize(OperatorRegistry& registry);

} // namespace arenascope::ops
