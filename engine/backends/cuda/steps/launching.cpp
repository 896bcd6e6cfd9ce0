#include "engine/backends/cuda/steps/launching.h"

namespace arenascope::cuda {

Status checkSweep(const ops::Window& window, const TensorType& data) {
    constexpr Index kLongest = 1 << 14;
    if (data.rank() > 5)
        return unsupported("the card takes at most three spatial axes");
    for (const auto* numbers : {&window.kernel, &window.strides, &window.dilations, &window.pads})
        if (std::ranges::any_of(*numbers, [](Index number) { return std::abs(number) > kLongest; }))
            return unsupported("the card takes no window, stride or padding above {}", kLongest);
    return {};
}

Sweep sweepOf(const ops::WindowGeometry& geometry) noexcept {
    Sweep sweep;
    for (int axis = 0, rank = geometry.kernel.rank(); axis < rank; ++axis)
        sweep.axes[3 - rank + axis] = {
            narrow(geometry.input[axis]),     narrow(geometry.output[axis]),
            narrow(geometry.kernel[axis]),    narrow(geometry.strides[axis]),
            narrow(geometry.dilations[axis]), narrow(geometry.padsBefore[axis]),
            narrow(geometry.padsAfter[axis])};
    return sweep;
}

} // namespace arenascope::cuda
