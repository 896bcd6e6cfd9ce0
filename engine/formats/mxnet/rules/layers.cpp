#include "engine/formats/mxnet/rules/rules.h"

namespace arenascope::mxnet {
namespace {

/// The attributes that convolutions and deconvolutions share.
struct Filters {
    explicit Filters(Call& call)
        : kernel(call.integers("kernel")), strides(call.perAxis("stride", kernel.size(), 1)),
          dilations(call.perAxis("dilate", kernel.size(), 1)),
          pads(call.perAxis("pad", kernel.size(), 0)), count(call.count("num_filter")),
          groups(call.count("num_group", 1)), channelsLast(channelsAreLast(call)) {}

    /// The data, with its channels first.
    Expr data(Call& call) const {
        const int rank = static_cast<int>(kernel.size()) + 2;
        return call.input(0, rank, rank).moveAxis(channelsLast ? -1 : 1, 1);
    }

    Expr apply(std::string_view op, const Expr& data, const Dim& outer, const Dim& inner,
               bool hasBias, Attributes attributes = {}) const {
        Call& call = data.call();
        SymbolicShape shape{outer};
        shape.insert(shape.end(), kernel.begin(), kernel.end());
        shape.insert(channelsLast ? shape.end() : shape.begin() + 1, inner);
        const Expr weights = call.weight(1, shape).moveAxis(channelsLast ? -1 : 1, 1);
        const Expr bias = hasBias ? call.weight(2, {count}) : Expr();
        attributes.insert({{"strides", strides},
                           {"dilations", dilations},
                           {"pads", onBothSides(pads)},
                           {"group", groups}});
        return call.add(op, {data, weights, bias}, std::move(attributes))
            .moveAxis(1, channelsLast ? -1 : 1);
    }

    std::vector<Index> kernel;
    std::vector<Index> strides;
    std::vector<Index> dilations;
    std::vector<Index> pads;
    Index count;
    Index groups;
    bool channelsLast;
};

Expr lowerConvolution(Call& call) {
    const Filters filters(call);
    const Expr x = filters.data(call);
    return filters.apply("Conv", x, filters.count, floorDivide(x.dim(1), filters.groups),
                         !call.flag("no_bias"));
}

Expr lowerDeconvolution(Call& call) {
    Filters filters(call);
    const Expr x = filters.data(call);
    const std::size_t axes = filters.kernel.size();
    std::vector<Index> adjustments = call.perAxis("adj", axes, 0);
    const std::vector<Index> target = call.perAxis("target_shape", axes, 0);
    const bool hasTarget = std::ranges::any_of(target, std::identity());
    for (Index axis = 0; hasTarget && axis < std::ssize(target); ++axis) {
        const Dim full = (x.dim(axis + 2) - 1) * filters.strides[axis] +
                         (filters.kernel[axis] - 1) * filters.dilations[axis] + 1;
        const std::optional<Index> excess = (full - target[axis]).constant();
        if (!excess)
            call.fail(
                unsupported("target_shape needs an input of a fixed size, not {}", x.shape()));
        filters.pads[axis] = ceilDivide(excess.value_or(0), 2);
        adjustments[axis] = excess.value_or(0) % 2;
    }
    return filters.apply("ConvTranspose", x, x.dim(1), filters.count / filters.groups,
                         !call.flag("no_bias", true), {{"output_padding", adjustments}});
}

Expr lowerFullyConnected(Call& call) {
    Expr x = call.input(0, 1, kMaxRank);
    if (call.flag("flatten", true) && x.rank() != 2)
        x = x.apply("Flatten");
    const Index outputs = call.count("num_hidden");
    const Expr weights = call.weight(1, {outputs, x.dim(-1)});
    const bool hasBias = !call.flag("no_bias");
    const Expr bias = hasBias ? call.weight(2, {outputs}) : Expr();
    if (x.rank() == 2)
        return call.add("Gemm", {x, weights, bias}, {{"transB", Index{1}}});
    const Expr product = x.with("MatMul", weights.transpose({1, 0}));
    return hasBias ? product + bias : product;
}

Expr lowerEmbedding(Call& call) {
    const Index rows = call.count("input_dim");
    const Expr table =
        call.weight(1, {rows, call.count("output_dim")}, call.dataType("dtype", DataType::Float32));
    return table.gather(0,
                        call.input().cast(DataType::Int64).clip(0, static_cast<double>(rows - 1)));
}

/// Contracts the last axis of one tensor with the first of the other.
Expr lowerDot(Call& call) {
    call.ignore({"forward_stype"});
    const Expr a = call.input(0, 1, kMaxRank).moveAxis(call.flag("transpose_a") ? 0 : -1, -1);
    const Expr b = call.input(1, 1, kMaxRank).moveAxis(call.flag("transpose_b") ? -1 : 0, 0);
    if (b.rank() <= 2)
        return a.with("MatMul", b);
    const Expr shape =
        call.concat({a.extents().slice(0, 0, -1), b.extents().slice(0, 1, kToTheEnd)}, 0);
    return a.with("MatMul", b.apply("Flatten")).with("Reshape", shape);
}

Expr lowerBatchDot(Call& call) {
    call.ignore({"forward_stype"});
    call.choice("axis", {"-2"});
    const Expr a = call.input(0, 2, kMaxRank).moveAxis(call.flag("transpose_a") ? -2 : -1, -1);
    const Expr b = call.input(1, 2, kMaxRank).moveAxis(call.flag("transpose_b") ? -2 : -1, -1);
    const double alpha = call.number("alpha", 1);
    return alpha == 1 ? a.with("MatMul", b) : a.with("MatMul", b) * alpha;
}

} // namespace

void addLayerRules(Rules& rules) {
    rules.add({"Convolution", "Convolution_v1"}, lowerConvolution);
    rules.add({"Deconvolution"}, lowerDeconvolution);
    rules.add({"FullyConnected"}, lowerFullyConnected);
    rules.add({"Embedding"}, lowerEmbedding);
    rules.add({"dot"}, lowerDot);
    rules.add({"batch_dot", "_linalg_gemm2", "linalg_gemm2"}, lowerBatchDot);
    rules.add({"_npi_matmul"},
              [](Call& call) { return call.input(0).with("MatMul", call.input(1)); });
    rules.add({"_np_dot", "_npi_dot"},
              [](Call& call) { return call.input(0).with("MatMul", call.input(1, 1, 2)); });
}

} // namespace arenascope::mxnet
