#pragma once

#include "engine/backends/cpu/portable/loops.h"
#include "engine/graph/ops/window.h"

namespace arenascope::cpu {

/// The spatial extents of a tensor as written.
inline Shape spatialOf(const TensorView& tensor) noexcept {
    return tensor.shape.slice(2, tensor.rank());
}

/// Where along one axis a window's tap falls. It is outside the input in the padding.
inline Index tapPosition(const ops::WindowGeometry& geometry, int axis, Index output,
                         Index tap) noexcept {
    return output * geometry.strides[axis] - geometry.padsBefore[axis] +
           tap * geometry.dilations[axis];
}

/// The offset in one input plane that a window's tap reads, or -1 in the padding.
inline Index tapOffset(const ops::WindowGeometry& geometry, const Shape& output,
                       const Shape& tap) noexcept {
    Index offset = 0;
    for (int axis = 0; axis < output.rank(); ++axis) {
        const Index position = tapPosition(geometry, axis, output[axis], tap[axis]);
        if (position < 0 || position >= geometry.input[axis])
            return -1;
        offset = offset * geometry.input[axis] + position;
    }
    return offset;
}

/// `tapOffset` of the `tap`th tap, for as many windows from `firstWindow` on as `offsets` holds.
inline void tapOffsets(const ops::WindowGeometry& geometry, Index tap, Index firstWindow,
                       std::span<Index> offsets) noexcept {
    const Shape tapAt = positionOf(tap, geometry.kernel);
    Shape window = positionOf(firstWindow, geometry.output);
    for (Index& offset : offsets) {
        offset = tapOffset(geometry, window, tapAt);
        advance(window, geometry.output);
    }
}

} // namespace arenascope::cpu
