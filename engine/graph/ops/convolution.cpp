#include "engine/graph/ops/convolution.h"

namespace arenascope::ops {

void Conv::describe(AttributeBinder& field) {
    window.describe(field);
    field("group", group);
}

Result<TensorType> Conv::convolve(Inference& in, const TensorType& data,
                                  const TensorType& weights) const {
    if (data.rank() < 3 || weights.rank() != data.rank())
        return invalid("weights of shape {} do not fit an input of shape {}", weights.shape,
                       data.shape);
    const std::optional<Shape> filters = concrete(weights.shape);
    if (!filters)
        return unsupported("the weights' shape {} must not change between runs", weights.shape);
    if (group < 1 || (*filters)[0] % group != 0)
        return invalid("{} filters cannot be split into {} groups", (*filters)[0], group);

    ImageShape image(data);
    TRY(in.require(image.channels, Relation::Equal, weights.shape[1] * group,
                   "the input has {} channels, but the weights expect {}"));
    image.channels = (*filters)[0];
    image.spatial = TRY(window.outputExtents(in, image.spatial, filters->slice(2, data.rank())));
    return image.asType(data.dtype, data.layout);
}

Result<Types> Conv::infer(Inference& in) const {
    TRY(in.requireSameType({0, 1, 2}));
    const TensorType output = TRY(convolve(in, in[0], in[1]));
    if (in.has(2))
        TRY(in.require(in[2].elements(), Relation::Equal, in[1].shape[0],
                       "the bias has {} elements, but there are {} filters"));
    return Types{output};
}

Dim Conv::macs(const Types& in, const Types& out) const {
    return out[0].elements() * product(std::span(in[1].shape).subspan(1));
}

void registerConvolution(OperatorRegistry& registry) {
    registry.add(Conv{});
}

} // namespace arenascope::ops
