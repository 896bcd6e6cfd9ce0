#include "engine/formats/mxnet/rules/rules.h"

namespace arenascope::mxnet {
namespace {

Attribute realAttribute(Call& call, std::string_view name, double byDefault) {
    return static_cast<float>(call.number(name, byDefault));
}

Expr lowerBatchNorm(Call& call) {
    call.ignore({"momentum", "use_global_stats", "output_mean_var", "key", "ndev"});
    const Index axis = call.integer("axis", 1);
    const Expr x = call.input(0, 2, kMaxRank).moveAxis(axis, 1);
    const DataType statistics = isHalf(x.dtype()) ? DataType::Float32 : x.dtype();
    std::vector operands{x};
    while (operands.size() < 5)
        operands.push_back(call.weight(operands.size(), {x.dim(1)}, statistics));
    if (call.flag("fix_gamma", true))
        operands[1] = operands[1].filled(1);
    return call.add("BatchNormalization", operands, {{"epsilon", realAttribute(call, "eps", 1e-3)}})
        .moveAxis(1, axis);
}

/// Along `axis` alone, where ONNX's takes every axis from there on.
Expr lowerLayerNorm(Call& call) {
    call.ignore({"output_mean_var"});
    const Index axis = call.integer("axis", -1);
    const Expr x = call.input().moveAxis(axis, -1);
    return call
        .add("LayerNormalization", {x, call.weight(1, {x.dim(-1)}), call.weight(2, {x.dim(-1)})},
             {{"epsilon", realAttribute(call, "eps", 1e-5)}})
        .moveAxis(-1, axis);
}

Expr lowerInstanceNorm(Call& call) {
    const Expr x = call.input(0, 3, kMaxRank);
    return call.add("InstanceNormalization",
                    {x, call.weight(1, {x.dim(1)}), call.weight(2, {x.dim(1)})},
                    {{"epsilon", realAttribute(call, "eps", 1e-3)}});
}

Expr lowerL2Normalization(Call& call) {
    const Expr x = call.input(0, 2, kMaxRank);
    const std::string_view mode = call.choice("mode", {"instance", "channel", "spatial"});
    const std::vector<Index> axes =
        mode == "channel" ? std::vector<Index>{1} : x.axesFrom(mode == "spatial" ? 2 : 1);
    return x / ((x * x).reduce("ReduceSum", axes, true) + call.number("eps", 1e-10)).apply("Sqrt");
}

Expr lowerLrn(Call& call) {
    const Index size = call.count("nsize");
    if (size % 2 == 0)
        call.fail(invalid("nsize is {}, but must be odd", size));
    return call.input().apply("LRN", {{"size", size},
                                      {"alpha", realAttribute(call, "alpha", 1e-4)},
                                      {"beta", realAttribute(call, "beta", 0.75)},
                                      {"bias", realAttribute(call, "knorm", 2)}});
}

Expr lowerSoftmax(Call& call) {
    call.refuseFlag("use_length");
    const std::string& op = call.node().op;
    const double temperature = call.number("temperature", 1) * (op == "softmin" ? -1 : 1);
    const Expr x = call.input().cast(call.dataType("dtype", call.input().dtype()));
    return (temperature == 1 ? x : x / temperature)
        .apply(op == "log_softmax" ? "LogSoftmax" : "Softmax",
               {{"axis", call.integer("axis", -1)}});
}

Expr lowerSoftmaxOutput(Call& call) {
    call.ignore(
        {"grad_scale", "ignore_label", "use_ignore", "normalization", "out_grad", "smooth_alpha"});
    const Expr x = call.input();
    const bool preservesShape = call.flag("preserve_shape");
    if (call.flag("multi_output"))
        return x.apply("Softmax", {{"axis", Index{1}}});
    if (preservesShape || x.rank() == 2)
        return x.apply("Softmax");
    return x.apply("Flatten").apply("Softmax").reshapeLike(x);
}

Expr lowerSoftmaxActivation(Call& call) {
    const Index axis = call.choice("mode", {"instance", "channel"}) == "channel" ? 1 : -1;
    return call.input().apply("Softmax", {{"axis", axis}});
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
