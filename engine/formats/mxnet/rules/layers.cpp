#include "engine/formats/mxnet/rules/rules.h"
#include "engine/graph/ops/convolution.h"
#include "engine/graph/ops/matrix.h"
#include "engine/graph/ops/overlap.h"
#include "engine/graph/ops/reshaping.h"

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
    Expression data(Call& call) const {
        const int rank = static_cast<int>(kernel.size()) + 2;
        return call.input(0, rank, rank).moveAxis(channelsLast ? -1 : 1, 1);
    }

    ops::Window window() const {
        return {.strides = strides, .dilations = dilations, .pads = onBothSides(pads)};
    }

    /// `outer` and `inner` are the weights' two extents besides the kernel's.
    Expression apply(Call& call, const Operator& op, const Expression& data, const Dim& outer,
                     const Dim& inner, bool hasBias) const {
        SymbolicShape shape{outer};
        shape.insert(shape.end(), kernel.begin(), kernel.end());
        shape.insert(channelsLast ? shape.end() : shape.begin() + 1, inner);
        const Expression weights = call.weight(1, shape).moveAxis(channelsLast ? -1 : 1, 1);
        const Expression bias = hasBias ? call.weight(2, {count}) : Expression();
        return data.apply(op, {weights, bias}).moveAxis(1, channelsLast ? -1 : 1);
    }

    std::vector<Index> kernel;
    std::vector<Index> strides;
    std::vector<Index> dilations;
    std::vector<Index> pads;
    Index count;
    Index groups;
    bool channelsLast;
};

Expression lowerConvolution(Call& call) {
    const Filters filters(call);
    const Expression x = filters.data(call);
    return filters.apply(call, ops::Conv{filters.window(), filters.groups}, x, filters.count,
                         floorDivide(x.dim(1), filters.groups), !call.flag("no_bias"));
}

Expression lowerDeconvolution(Call& call) {
    Filters filters(call);
    const Expression x = filters.data(call);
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
    const ops::ConvTranspose op{
        .window = filters.window(), .group = filters.groups, .outputPadding = adjustments};
    return filters.apply(call, op, x, x.dim(1), filters.count / filters.groups,
                         !call.flag("no_bias", true));
}

Expression lowerFullyConnected(Call& call) {
    Expression x = call.input(0, 1, kMaxRank);
    if (call.flag("flatten", true) && x.rank() != 2)
        x = x.apply(ops::Flatten{});
    const Index outputs = call.count("num_hidden");
    const Expression weights = call.weight(1, {outputs, x.dim(-1)});
    const Expression bias = call.flag("no_bias") ? Expression() : call.weight(2, {outputs});
    if (x.rank() == 2)
        return x.apply(ops::Gemm{.transposeB = true}, {weights, bias});
    return x.matMul(weights.transpose({1, 0})).plusOptional(bias);
}

Expression lowerEmbedding(Call& call) {
    const Index rows = call.count("input_dim");
    const Expression table =
        call.weight(1, {rows, call.count("output_dim")}, call.dataType("dtype", DataType::Float32));
    return table.gather(0, call.input().cast(DataType::Int64).clip(0, rows - 1));
}

/// Contracts the last axis of one tensor with the first of the other.
Expression lowerDot(Call& call) {
    call.ignore({"forward_stype"});
    const Expression a = call.input(0, 1, kMaxRank).moveAxis(call.flag("transpose_a") ? 0 : -1, -1);
    const Expression b = call.input(1, 1, kMaxRank).moveAxis(call.flag("transpose_b") ? -1 : 0, 0);
    if (b.rank() <= 2)
        return a.matMul(b);
    const Expression shape =
        concat({a.extents().slice(0, 0, -1), b.extents().slice(0, 1, kToTheEnd)}, 0);
    return a.matMul(b.apply(ops::Flatten{})).reshape({shape});
}

Expression lowerBatchDot(Call& call) {
    call.ignore({"forward_stype"});
    call.choice("axis", {"-2"});
    const Expression a =
        call.input(0, 2, kMaxRank).moveAxis(call.flag("transpose_a") ? -2 : -1, -1);
    const Expression b =
        call.input(1, 2, kMaxRank).moveAxis(call.flag("transpose_b") ? -2 : -1, -1);
    return a.matMul(b).scaled(call.number("alpha", 1));
}

} // namespace

void addLayerRules(Rules& rules) {
    rules.add({"Convolution", "Convolution_v1"}, lowerConvolution);
    rules.add({"Deconvolution"}, lowerDeconvolution);
    rules.add({"FullyConnected"}, lowerFullyConnected);
    rules.add({"Embedding"}, lowerEmbedding);
    rules.add({"dot"}, lowerDot);
    rules.add({"batch_dot", "_linalg_gemm2", "linalg_gemm2"}, lowerBatchDot);
    rules.add({"_npi_matmul"}, [](Call& call) { return call.input(0).matMul(call.input(1)); });
    rules.add({"_np_dot", "_npi_dot"},
              [](Call& call) { return call.input(0).matMul(call.input(1, 1, 2)); });
}

} // namespace arenascope::mxnet
