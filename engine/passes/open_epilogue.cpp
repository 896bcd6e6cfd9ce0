#include "engine/passes/open_epilogue.h"

#include "engine/passes/operands.h"

namespace arenascope {

OpenEpilogue::OpenEpilogue(TensorType type, std::vector<ValueId> given)
    : inputs(std::move(given)), type_(std::move(type)) {
    inputs.resize(ops::kQuantizedInputs, kAbsent);
}

std::optional<OpenEpilogue> OpenEpilogue::making(GraphEditor& editor, ValueId value) {
    Node* producer = editor.exclusiveProducer(value);
    if (producer == nullptr || producer->sources.size() >= kMostSourcesOfStep)
        return std::nullopt;
    OpenEpilogue open(editor.graph().type(value), producer->inputs);
    open.absorbed_ = {producer};
    if (const auto* product = producer->op.as<ops::QuantizedProduct>()) {
        open.product_ = *product;
        open.epilogue = product->epilogue;
        open.channelAxis_ = product->conv ? 1 : open.type_.rank() - 1;
    } else if (const auto* rescale = producer->op.as<ops::Rescale>()) {
        open.zeroPoint_ = rescale->zeroPoint;
        open.epilogue = rescale->epilogue;
        if (rescale->needsChannelsLast || open.epilogue.scales.size() > 1)
            open.channelAxis_ = rescale->needsChannelsLast ? 1 : open.type_.rank() - 1;
    } else {
        return std::nullopt;
    }
    return open;
}

std::optional<OpenEpilogue> OpenEpilogue::makingFloats(GraphEditor& editor, ValueId value) {
    if (editor.graph().type(value).dtype != DataType::Float32)
        return std::nullopt;
    const auto data = codesBehind(editor, value);
    if (!data)
        return making(editor, value);
    OpenEpilogue open(editor.graph().type(value), {data->codes});
    open.zeroPoint_ = data->coding.zeroPoint;
    open.epilogue.scales = {data->coding.scale};
    return open;
}

bool OpenEpilogue::takeChannelAxis(int axis) {
    constexpr Index kLeastChannels = 8; // Fewer leave vectors empty, and are better in planes.
    if (channelAxis_)
        return *channelAxis_ == axis;
    if ((axis != type_.rank() - 1 && (axis != 1 || type_.rank() != 4)) ||
        type_.shape[axis].constant() < kLeastChannels)
        return false;
    channelAxis_ = axis;
    return true;
}

bool OpenEpilogue::applyToChannels(const Constant& operand, int axis, ChannelChange change) {
    const Result<Tensor> numbers = operand.read();
    if (!numbers || numbers->elements() == 0 || !isAffine() ||
        (numbers->elements() > 1 && !takeChannelAxis(axis)))
        return false;
    const std::size_t count = std::max<std::size_t>(numbers->elements(), epilogue.scales.size());
    for (std::vector<float>* each : {&epilogue.scales, &epilogue.shifts})
        each->resize(count, float{each->front()});
    for (std::size_t i = 0; i < count; ++i)
        change(epilogue.scales[i], epilogue.shifts[i],
               numbers->as<float>()[i % numbers->elements()]);
    return true;
}

bool OpenEpilogue::hasScales() const {
    return std::ranges::any_of(epilogue.scales, [](float scale) { return scale != 1; });
}

bool OpenEpilogue::hasShifts() const {
    return std::ranges::any_of(epilogue.shifts, [](float shift) { return shift != 0; });
}

bool OpenEpilogue::hasModerateShifts() const {
    return std::ranges::all_of(epilogue.shifts, isModerateShift);
}

bool OpenEpilogue::multiply(const Constant& factors, int axis, bool isSensitive) {
    const auto change = [](float& scale, float& shift, float factor) {
        scale *= factor;
        shift *= factor;
    };
    const bool isExact = !hasScales() && !hasShifts() && inputs[ops::QuantizedFactors] == kAbsent;
    return (isExact || (!isSensitive && hasModerateShifts())) &&
           applyToChannels(factors, axis, change) && hasModerateShifts();
}

bool OpenEpilogue::add(const Constant& terms, int axis, bool isSensitive) {
    return (!hasShifts() || (!isSensitive && hasModerateShifts())) &&
           applyToChannels(terms, axis, [](float&, float& shift, float term) { shift += term; });
}

bool OpenEpilogue::replace(GraphEditor& editor, Node& node) {
    if (!staysFinite(epilogue))
        return false;
    if (product_) {
        product_->epilogue = std::move(epilogue);
        editor.replace(node, std::move(*product_), std::move(inputs));
    } else {
        const bool needsChannelsLast = channelAxis_ && *channelAxis_ != type_.rank() - 1;
        editor.replace(node, ops::Rescale{zeroPoint_, std::move(epilogue), needsChannelsLast},
                       std::move(inputs));
    }
    for (Node* producer : absorbed_)
        editor.absorb(node, *producer);
    return true;
}

} // namespace arenascope
