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

Result<Epilogue> Epilogue::of(Site& site, const ops::Activation& activation) {
    Epilogue epilogue{activation};
    epilogue.bias = TRY(site.operand(ops::FusedBias, site.output().dtype));
    epilogue.residual = TRY(site.operand(ops::FusedResidual, site.output().dtype));
    epilogue.slopes = TRY(site.operand(ops::FusedSlopes));
    return epilogue;
}

RunStatus Epilogue::run(const RunContext& context, int channelAxis) const noexcept {
    const TensorView& y = context.output();
    if (activation.kind == ops::Activation::Kind::None && !bias.in(context).present() &&
        !residual.in(context).present())
        return {};
    return launch(context, Finish{.count = narrow(y.elements()),
                                  .channels = narrow(y.shape[channelAxis]),
                                  .inner = narrow(y.shape.elements(channelAxis + 1, y.rank())),
                                  .activation = activation,
                                  .input = elementsOf(y),
                                  .output = elementsOf(y),
                                  .shift = elementsOf(bias.in(context)),
                                  .residual = elementsOf(residual.in(context)),
                                  .slopes = elementsOf(slopes.in(context))});
}

} // namespace arenascope::cuda
