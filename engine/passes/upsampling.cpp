#include "engine/passes/upsampling.h"

#include "engine/graph/ops/overlap.h"
#include "engine/passes/channel_affine.h"
#include "engine/passes/operands.h"

namespace arenascope {
namespace {

/// From C×M×taps to (taps·M)×C×1×1.
Constant filtersForEachTap(const Constant& weights) {
    const Shape& from = weights.shape();
    const Index taps = from.elements(2, from.rank());
    Shape to = Shape::filled(from.rank(), 1);
    to[0] = taps * from[1];
    to[1] = from[0];
    return {DataType::Float32, to, [=]() -> Result<Tensor> {
                const Tensor given = TRY(weights.read());
                Tensor filters = TRY(Tensor::zeros(DataType::Float32, to));
                const float* weight = given.as<float>();
                for (Index channel = 0; channel < from[0]; ++channel)
                    for (Index filter = 0; filter < from[1]; ++filter)
                        for (Index tap = 0; tap < taps; ++tap)
                            filters.as<float>()[(tap * from[1] + filter) * from[0] + channel] =
                                *weight++;
                return filters;
            }};
}

} // namespace

std::optional<Upsampling> asUpsampling(Graph& graph, const Node& node) {
    const auto* op = node.op.as<ops::ConvTranspose>();
    const std::optional<Constant> weights = optionalConstant(graph, node.input(1));
    const std::optional<Constant> bias = optionalConstant(graph, node.input(2));
    if (op == nullptr || op->group != 1 || !weights || weights->type() != DataType::Float32 ||
        weights->elements() == 0 || (!bias && node.input(2) != kAbsent))
        return std::nullopt;
    ops::ImageShape image(graph.type(node.input(0)));
    const ops::ImageShape output(graph.type(node.output()));
    const int axes = static_cast<int>(image.spatial.size());

    // The product's axes are the batch, the pixel's place, the tap's place and the channel.
    SymbolicShape places = image.asType(DataType::Float32, Layout::ChannelsLast).shape;
    places.pop_back();
    Shape order{0};
    for (int axis = 0; axis < axes; ++axis) {
        const Index taps = weights->shape()[2 + axis];
        if (op->window.stride(axis) != taps || op->window.dilation(axis) != 1 ||
            op->overhang(axis, weights->shape().slice(2, 2 + axes)) != taps ||
            output.spatial[axis] != image.spatial[axis] * taps)
            return std::nullopt;
        places.emplace_back(taps);
        order.append(1 + axis);
        order.append(1 + axes + axis);
    }
    places.push_back(output.channels);
    order.append(1 + 2 * axes);
    const std::optional<StridedView> view = StridedView(places).transposed(places, order);
    if (!view || view->digits().size() > kMaxRank)
        return std::nullopt;

    const Constant filters = filtersForEachTap(*weights);
    image.channels = filters.shape()[0];
    Node product = node;
    product.op = ops::FusedConv{.outputLayout = Layout::ChannelsLast};
    product.inputs = {
        kAbsent, graph.addConstant(node.name + ":weights", filters),
        bias ? graph.addConstant(node.name + ":bias", perChannel(*bias, filters.shape()[0]))
             : kAbsent};
    product.outputs = {graph.addValue(node.name + ":windows",
                                      image.asType(DataType::Float32, Layout::ChannelsLast))};
    return Upsampling{std::move(product),
                      {*view, output.asType(DataType::Float32, Layout::ChannelsLast)}};
}

} // namespace arenascope
