#include "engine/edit/simplify/rules.h"

#include <cmath>

namespace arenascope::rules {
namespace {

using Floats = std::vector<float>;

/// y = x·scale + shift, for each channel.
struct ChannelAffine {
    std::string input;
    Floats scale;
    Floats shift;
};

/// Null unless it is a float32 weight with one element, or with `count`.
std::optional<Floats> floatsOf(const GraphDraft& draft, const std::string& name, Index count) {
    const Constant* weight = draft.weight(name);
    if (weight == nullptr || weight->type() != DataType::Float32 ||
        (weight->elements() != count && weight->elements() != 1))
        return std::nullopt;
    const Result<Tensor> tensor = weight->read();
    if (!tensor)
        return std::nullopt;
    const std::span<float> values = tensor->values<float>();
    return values.size() == 1 ? Floats(count, values.front())
                              : Floats(values.begin(), values.end());
}

std::optional<ChannelAffine> affineOfNorm(const GraphDraft& draft, const WrittenNode& node,
                                          Index channels) {
    if (node.inputs.size() != 5 || node.outputs.size() != 1 ||
        attributeOr(node, "training_mode", Index{0}) != 0)
        return std::nullopt;
    std::array<Floats, 4> parts;
    for (std::size_t input = 1; Floats & part : parts) {
        const auto read = floatsOf(draft, node.inputs[input++], channels);
        if (!read)
            return std::nullopt;
        part = *read;
    }
    auto& [scale, shift, mean, variance] = parts;
    for (Index c = 0; c < channels; ++c) {
        scale[c] /= std::sqrt(variance[c] + attributeOr(node, "epsilon", 1e-5F));
        shift[c] -= mean[c] * scale[c];
    }
    return ChannelAffine{node.inputs.front(), scale, shift};
}

std::optional<ChannelAffine> affineOf(const GraphDraft& draft, const WrittenNode& node) {
    const auto shape = draft.shapeOf(node.outputs.front());
    const Index channels = shape && shape->size() > 2 ? (*shape)[1].constant().value_or(0) : 0;
    if (channels > 0 && isAnyOf(node, {"BatchNormalization"}))
        return affineOfNorm(draft, node, channels);
    if (channels == 0 || !isAnyOf(node, {"Add", "Mul"}) || node.inputs.size() != 2)
        return std::nullopt;
    const int side = draft.weight(node.inputs[0]) != nullptr ? 0 : 1;
    const auto values = floatsOf(draft, node.inputs[side], channels);
    if (!values || !draft.haveSameType(node.inputs[1 - side], node.outputs.front()))
        return std::nullopt;
    const Shape& given = draft.weight(node.inputs[side])->shape();
    if (const Index axis = given.rank() - std::ssize(*shape) + 1;
        given.elements() > 1 && (axis < 0 || given[axis] != channels))
        return std::nullopt;
    return node.op == "Add" ? ChannelAffine{node.inputs[1 - side], Floats(channels, 1), *values}
                            : ChannelAffine{node.inputs[1 - side], *values, Floats(channels)};
}

/// It is worked out when it is read, so that no more than one is in memory.
Constant scaledAlong(const Constant& filters, int axis, const Floats& scale) {
    return {filters.type(), filters.shape(), [=]() -> Result<Tensor> {
                Tensor scaled = TRY(Tensor::copyOf(TRY(filters.read())));
                const Index inner = scaled.shape.elements(axis + 1, scaled.rank());
                for (Index i = 0; float& value : scaled.values<float>())
                    value *= scale[i++ / inner % std::ssize(scale)];
                return scaled;
            }};
}

} // namespace

void foldIntoConvolution(GraphDraft& draft, WrittenNode& node) {
    const std::optional<ChannelAffine> affine = affineOf(draft, node);
    if (!affine)
        return;
    const WrittenNode* plain = draft.exclusiveProducer(affine->input, "Conv");
    const WrittenNode* layer =
        plain != nullptr ? plain : draft.exclusiveProducer(affine->input, "ConvTranspose");
    const Constant* filters = layer != nullptr ? draft.weight(layer->inputs.at(1)) : nullptr;
    const Index channels = std::ssize(affine->scale);
    const int axis = plain != nullptr ? 0 : 1;
    const bool scales = std::ranges::count(affine->scale, 1.0F) < channels;
    if (filters == nullptr || filters->type() != DataType::Float32 ||
        filters->shape()[axis] != channels || (scales && draft.readsOf(layer->inputs[1]) > 1))
        return;
    const bool hasBias = layer->inputs.size() > 2 && !layer->inputs[2].empty();
    std::optional<Floats> bias =
        hasBias ? floatsOf(draft, layer->inputs[2], channels) : Floats(channels);
    for (Index c = 0; bias && c < channels; ++c)
        (*bias)[c] = (*bias)[c] * affine->scale[c] + affine->shift[c];
    if (!bias || !std::ranges::all_of(*bias, [](float value) { return std::isfinite(value); }))
        return;

    const WrittenNode folded = *layer;
    std::vector inputs{folded.inputs[0], folded.inputs[1]};
    if (scales)
        inputs[1] = draft.addWeight(inputs[1] + '_', scaledAlong(*filters, axis, affine->scale));
    if (std::ranges::count(*bias, 0.0F) < channels)
        inputs.push_back(draft.addWeight(folded.name + "_b", Constant(Tensor::vector(*bias))));
    draft.absorb(node, affine->input, std::move(inputs));
}

void foldPadding(GraphDraft& draft, WrittenNode& node) {
    const WrittenNode* pad =
        isAnyOf(node, {"Conv"}) ? draft.exclusiveProducer(node.inputs.at(0), "Pad") : nullptr;
    const auto added = pad != nullptr ? draft.integers(*pad, "pads", 1) : std::nullopt;
    if (!added || added->size() < 6 || pad->inputs.size() > 3 || std::ranges::min(*added) < 0 ||
        attributeOr(*pad, "mode", std::string("constant")) != "constant" ||
        attributeOr(*pad, "value", 0.0F) != 0 ||
        (pad->inputs.size() > 2 && !pad->inputs[2].empty() && draft.scalar(pad->inputs[2]) != 0) ||
        attributeOr(node, "auto_pad", std::string("NOTSET")).starts_with("SAME"))
        return;
    const std::size_t rank = added->size() / 2;
    std::vector<Index> pads = attributeOr(node, "pads", std::vector<Index>(2 * (rank - 2)));
    if (pads.size() != 2 * (rank - 2))
        return;
    for (std::size_t from = 0, to = 0; from < added->size(); ++from) {
        if (from % rank >= 2)
            pads[to++] += (*added)[from];
        else if ((*added)[from] != 0)
            return;
    }
    node.attributes.erase("auto_pad");
    node.attributes["pads"] = pads;
    draft.setInput(node, 0, pad->inputs.front());
}

void makeGemm(GraphDraft& draft, WrittenNode& node) {
    constexpr Index kFirstToBroadcast = 7;
    if (!isAnyOf(node, {"Add"}) || node.inputs.size() != 2 || draft.opset() < kFirstToBroadcast)
        return;
    const auto isMatrix = [&](const std::string& name) {
        return draft.shapeOf(name).value_or(SymbolicShape()).size() == 2 &&
               draft.summaryOf(name)->dtype == DataType::Float32;
    };
    for (const int side : {0, 1}) {
        const std::string sum = node.inputs[side];
        WrittenNode* product = draft.exclusiveProducer(sum, "MatMul");
        if (product != nullptr && draft.weight(node.inputs[1 - side]) != nullptr &&
            draft.weight(product->inputs.at(1)) != nullptr &&
            std::ranges::all_of(product->inputs, isMatrix) &&
            draft.haveSameType(sum, node.outputs.front())) {
            product->op = "Gemm";
            draft.absorb(node, sum,
                         {product->inputs[0], product->inputs[1], node.inputs[1 - side]});
            return;
        }
    }
}

} // namespace arenascope::rules
