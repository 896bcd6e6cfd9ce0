#include "engine/formats/onnx/call.h"
#include "engine/graph/ops/random.h"
#include "engine/graph/ops/selection.h"

namespace arenascope::onnx {
namespace {

using ops::RandomLike;

template <RandomLike::Kind Distribution>
Outputs lowerRandomLike(Call& call) {
    TRY(call.requireInputs(1, 1));
    const DataType type = call.takeType("dtype", call.input(0).dtype());
    if (!isFloat(type))
        return unsupported("{} of {} is not supported", call.op, type);
    const Operator random = call.withAttributes(RandomLike{Distribution});
    return call.finish({call.input(0).apply(random).cast(type)});
}

template <RandomLike::Kind Distribution>
Outputs lowerRandom(Call& call) {
    TRY(call.requireInputs(0, 0));
    const auto shape = call.take<std::vector<Index>>("shape");
    if (!shape)
        return invalid("attribute {} is missing", "shape");
    call.setInput(0, call.scalar(0, DataType::Float32).expand(*shape));
    return lowerRandomLike<Distribution>(call);
}

/// From 0 up to, but without, 1.
Expression uniformLike(Call& call, const Expression& x) {
    return x.apply(RandomLike{.seed = call.take<float>("seed")});
}

Outputs lowerBernoulli(Call& call) {
    TRY(call.requireInputs(1, 1));
    const Expression chances = call.input(0);
    const DataType type = call.takeType("dtype", chances.dtype());
    return call.finish({(uniformLike(call, chances) < chances.cast(DataType::Float32)).cast(type)});
}

/// With Gumbel's noise on each logit, the largest is a sample of their softmax.
Outputs lowerMultinomial(Call& call) {
    TRY(call.requireInputs(1, 1));
    if (call.input(0).rank() != 2)
        return invalid("{} has the shape {}, but must have {} axes", "input", call.input(0).shape(),
                       2);
    const DataType type = call.takeType("dtype", DataType::Int32);
    const auto samples = call.take<Index>("sample_size", 1);
    const Expression logits =
        call.input(0).cast(DataType::Float32).unsqueeze({1}).expand({samples, Index{1}});
    const Expression waits = -uniformLike(call, logits).apply(Unary::Kind::Log);
    const Expression noisy = logits - waits.apply(Unary::Kind::Log);
    return call.finish(
        {noisy.apply(ops::ArgExtreme{.largest = true, .axis = 2, .keepDims = false}).cast(type)});
}

} // namespace

void addRandomRules(Rules& rules) {
    rules["Bernoulli"] = lowerBernoulli;
    rules["Multinomial"] = lowerMultinomial;
    rules["RandomNormal"] = lowerRandom<RandomLike::Kind::Normal>;
    rules["RandomNormalLike"] = lowerRandomLike<RandomLike::Kind::Normal>;
    rules["RandomUniform"] = lowerRandom<RandomLike::Kind::Uniform>;
    rules["RandomUniformLike"] = lowerRandomLike<RandomLike::Kind::Uniform>;
}

} // namespace arenascope::onnx
