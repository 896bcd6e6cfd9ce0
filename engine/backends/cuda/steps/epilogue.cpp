#include "engine/backends/cuda/steps/epilogue.h"

namespace arenascope::cuda {
namespace {

void setChannels(Tail& tail, const Shape& shape, int axis) noexcept {
    const bool hasChannels = axis < shape.rank();
    tail.channels = hasChannels ? narrow(shape[axis]) : 1;
    tail.inner = narrow(shape.elements(hasChannels ? axis + 1 : 0, shape.rank()));
}

} // namespace

RunStatus finish(const RunContext& context, const TensorView& input, int channelAxis,
                 Tail tail) noexcept {
    setChannels(tail, input.shape, channelAxis);
    const int lanes = tail.mostLanes();
    return launch(context, Finish{narrow(input.elements() / lanes), lanes, tail, elementsOf(input),
                                  elementsOf(context.output())});
}

Result<Epilogue> Epilogue::of(Site& site, const ops::Activation& activation, int channelAxis) {
    Epilogue epilogue;
    epilogue.activation_ = activation;
    epilogue.channelAxis_ = channelAxis;
    epilogue.bias_ = TRY(site.operand(ops::FusedBias, site.output().dtype));
    epilogue.residual_ = TRY(site.operand(ops::FusedResidual, site.output().dtype));
    epilogue.slopes_ = TRY(site.operand(ops::FusedSlopes));
    // A constant residual has no room for the further rows of a rounded batch.
    epilogue.fuses_ = activation.kind == ops::Activation::Kind::None &&
                      site.constant(ops::FusedResidual) == nullptr;
    return epilogue;
}

Tail Epilogue::tail(const RunContext& context) const noexcept {
    Tail tail{.activation = activation_,
              .shift = elementsOf(bias_.in(context)),
              .residual = elementsOf(residual_.in(context)),
              .slopes = elementsOf(slopes_.in(context))};
    setChannels(tail, context.output().shape, channelAxis_);
    return tail;
}

} // namespace arenascope::cuda
