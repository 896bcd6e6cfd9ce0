#pragma once

#include "engine/graph/inference.h"

namespace arenascope::ops {

/// An image-like tensor's extents by meaning, whichever its layout.
struct ImageShape {
    explicit ImageShape(const TensorType& type);
    TensorType asType(DataType dtype, Layout layout) const;

    Dim batch;
    Dim channels;
    SymbolicShape spatial;
};

/// A Window at one run's sizes, with every default filled in. Each has the spatial axes only.
struct WindowGeometry {
    Shape input;
    Shape output;
    Shape kernel;
    Shape strides;
    Shape dilations;
    Shape padsBefore;
    Shape padsAfter;
};

/// How a convolution's or a pooling's window moves over the spatial axes.
struct Window {
    enum class AutoPad { NotSet, SameUpper, SameLower, Valid };

    std::vector<Index> kernel; ///< A convolution may leave it to its weights.
    std::vector<Index> strides;
    std::vector<Index> dilations;
    std::vector<Index> pads; ///< Before each axis, then after each axis.
    AutoPad autoPad = AutoPad::NotSet;
    bool ceilMode = false; ///< Only pooling has it.

    void describe(AttributeBinder& field);
    /// Refuses lists that do not fit `extents`, the kernel's, and numbers that make no sense.
    Status check(const Shape& extents) const;
    Result<SymbolicShape> outputExtents(Inference& in, const SymbolicShape& input,
                                        const Shape& extents) const;
    WindowGeometry at(const Shape& input, const Shape& output, const Shape& extents) const noexcept;

    Index stride(int axis) const { return strides.empty() ? 1 : strides[axis]; }
    Index dilation(int axis) const { return dilations.empty() ? 1 : dilations[axis]; }
    Index padBefore(int axis) const { return explicitPads() ? pads[axis] : 0; }
    Index padAfter(int axis) const { return explicitPads() ? pads[pads.size() / 2 + axis] : 0; }
    bool padsToSame() const {
        return autoPad == AutoPad::SameUpper || autoPad == AutoPad::SameLower;
    }
    bool explicitPads() const { return !pads.empty() && autoPad == AutoPad::NotSet; }
};

} // namespace arenascope::ops
