#include "engine/graph/ops/normalization.h"

#include "engine/formats/mxnet/rules/rules.h"
#include "engine/graph/ops/reshaping.h"
#include "engine/graph/ops/standardization.h"

namespace arenascope::mxnet {
namespace {

Expression lowerBatchNorm(Call& call) {
    call.ignore({"momentum", "use_global_stats", "output_mean_var", "key", "ndev"});
    const Index axis = call.integer("axis", 1);
    const Expression x = call.input(0, 2, kMaxRank).moveAxis(axis, 1);
    const DataType statistics = isHalf(x.dtype()) ? DataType::Float32 : x.dtype();
    std::vector operands{x};
    while (operands.size() < 5)
        operands.push_back(call.weight(operands.size(), {x.dim(1)}, statistics));
    if (call.flag("fix_gamma", true))
        operands[1] = operands[1].filledWith(1);
    return call.apply(ops::BatchNormalization{floatAttribute(call, "eps", 1e-3)}, operands)
        .moveAxis(1, axis);
}

/// Along `axis` alone, where ONNX's takes every axis from there on.
Expression lowerLayerNorm(Call& call) {
    call.ignore({"output_mean_var"});
    const Index axis = call.integer("axis", -1);
    const Expression x = call.input().moveAxis(axis, -1);
    const ops::LayerNormalization op{.epsilon = floatAttribute(call, "eps", 1e-5)};
    return x.apply(op, {call.weight(1, {x.dim(-1)}), call.weight(2, {x.dim(-1)})})
        .moveAxis(-1, axis);
}

Expression lowerInstanceNorm(Call& call) {
    const Expression x = call.input(0, 3, kMaxRank);
    const ops::GroupNormalization op{.perInstance = true,
                                     .epsilon = floatAttribute(call, "eps", 1e-3)};
    return x.apply(op, {call.weight(1, {x.dim(1)}), call.weight(2, {x.dim(1)})});
}

Expression lowerL2Normalization(Call& call) {
    const Expression x = call.input(0, 2, kMaxRank);
    const std::string_view mode = call.choice("mode", {"instance", "channel", "spatial"});
    const std::vector<Index> axes =
        mode == "channel" ? std::vector<Index>{1} : x.axesFrom(mode == "spatial" ? 2 : 1);
    return x / ((x * x).reduce(Reduce::Kind::Sum, axes) + call.number("eps", 1e-10))
                   .apply(Unary::Kind::Sqrt);
}

Expression lowerLrn(Call& call) {
    const Index size = call.count("nsize");
    if (size % 2 == 0)
        call.fail(invalid("nsize is {}, but must be odd", size));
    return call.input().apply(
        ops::LocalResponseNormalization{.size = size,
                                        .alpha = floatAttribute(call, "alpha", 1e-4),
                                        .beta = floatAttribute(call, "beta", 0.75),
                                        .bias = floatAttribute(call, "knorm", 2)});
}

Expression lowerSoftmax(Call& call) {
    call.refuseFlag("use_length");
    const std::string& op = call.node().op;
    const double temperature = call.number("temperature", 1) * (op == "softmin" ? -1 : 1);
    const Expression x = call.input().cast(call.dataType("dtype", call.input().dtype()));
    const auto kind =
        op == "log_softmax" ? ops::Softmax::Kind::LogSoftmax : ops::Softmax::Kind::Softmax;
    return (temperature == 1 ? x : x / temperature)
        .apply(ops::Softmax{kind, call.integer("axis", -1)});
}

Expression lowerSoftmaxOutput(Call& call) {
    call.ignore(
        {"grad_scale", "ignore_label", "use_ignore", "normalization", "out_grad", "smooth_alpha"});
    const Expression x = call.input();
    const bool preservesShape = call.flag("preserve_shape");
    if (call.flag("multi_output"))
        return x.apply(ops::Softmax{.axis = 1});
    if (preservesShape || x.rank() == 2)
        return x.apply(ops::Softmax{});
    return x.apply(ops::Flatten{}).apply(ops::Softmax{}).reshapeLike(x);
}

Expression lowerSoftmaxActivation(Call& call) {
    const Index axis = call.choice("mode", {"instance", "channel"}) == "channel" ? 1 : -1;
    return call.input().apply(ops::Softmax{.axis = axis});
}

} // namespace

void addNormalizationRules(Rules& rules) {
    rules.add({"BatchNorm", "BatchNorm_v1", "CuDNNBatchNorm", "_contrib_SyncBatchNorm"},
              lowerBatchNorm);
    rules.add({"LayerNorm"}, lowerLayerNorm);
    rules.add({"InstanceNorm"}, lowerInstanceNorm);
    rules.add({"L2Normalization"}, lowerL2Normalization);
    rules.add({"LRN"}, lowerLrn);
    rules.add({"softmax", "log_softmax", "softmin"}, lowerSoftmax);
    rules.add({"SoftmaxOutput", "Softmax"}, lowerSoftmaxOutput);
    rules.add({"SoftmaxActivation"}, lowerSoftmaxActivation);
}

} // namespace arenascope::mxnet
