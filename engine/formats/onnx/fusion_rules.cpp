#include "engine/formats/onnx/call.h"
#include "engine/graph/ops/convolution.h"
#include "engine/graph/ops/matrix.h"

// ONNX Runtime's fusions are taken apart again: our own passes fuse what pays here.

namespace arenascope::onnx {
namespace {

/// `parameters` are in the order in which the activation's own operator has them.
Expression activateByName(const Expression& x, const std::string& name,
                          std::span<const float> parameters) {
    if (name.empty())
        return x;
    if (name == "Clip" && parameters.size() == 2)
        return x.clip(parameters[0], parameters[1]);
    const Operator* named = OperatorRegistry::instance().find(name);
    if (named == nullptr || named->as<Unary>() == nullptr || parameters.size() > 2) {
        x.builder().fail(unsupported("the activation {} is not supported", name));
        return x;
    }
    Unary op = *named->as<Unary>();
    op.alpha = parameters.empty() ? op.alpha : parameters[0];
    op.beta = parameters.size() < 2 ? op.beta : parameters[1];
    return x.apply(op);
}

Outputs lowerFusedConv(Call& call) {
    TRY(call.requireInputs(2, 4));
    const auto activation = call.take<std::string>("activation", {});
    const auto parameters = call.take<std::vector<float>>("activation_params", {});
    const Expression y =
        call.input(0).apply(call.withAttributes(ops::Conv{}), {call.input(1), call.input(2)});
    return call.finish({activateByName(y.plusOptional(call.input(3)), activation, parameters)});
}

Outputs lowerFusedGemm(Call& call) {
    const auto name = call.take<std::string>("activation", {});
    const Operator* activation = OperatorRegistry::instance().find(name);
    if (activation == nullptr || activation->as<Unary>() == nullptr)
        return unsupported("the activation {} is not supported", name);
    Attributes parameters;
    for (const std::string parameter : {"alpha", "beta", "gamma"})
        if (const auto value = call.take<float>("activation_" + parameter))
            parameters[parameter] = *value;
    const Expression y = call.apply(call.withAttributes(ops::Gemm{}), call.inputs);
    const Operator configured = TRY(activation->with(parameters));
    return call.finish({y.apply(configured)});
}

/// transBatch moves the first axis to the rows' place; trans then swaps rows and columns.
Expression orientedOperand(Call& call, const Expression& x, const std::string& side) {
    const bool movesBatch = call.takeFlag("transBatch" + side);
    const bool swaps = call.takeFlag("trans" + side);
    return x.rank() < 2 ? x : x.moveAxis(movesBatch ? 0 : -2, swaps ? -1 : -2);
}

Outputs lowerFusedMatMul(Call& call) {
    TRY(call.requireInputs(2, 2));
    const Expression a = orientedOperand(call, call.input(0), "A");
    const Expression b = orientedOperand(call, call.input(1), "B");
    return call.finish({a.matMul(b).scaled(call.take("alpha", 1.0F))});
}

template <Unary::Approximation Approximation>
Outputs lowerBiasedGelu(Call& call) {
    TRY(call.requireInputs(1, 2));
    Unary gelu(Unary::Kind::Gelu);
    gelu.approximate = Approximation;
    return call.finish({call.input(0).plusOptional(call.input(1)).apply(gelu)});
}

Outputs lowerQuickGelu(Call& call) {
    TRY(call.requireInputs(1, 1));
    const Expression x = call.input(0);
    return call.finish({x * x.scaled(call.take("alpha", 1.702F)).apply(Unary::Kind::Sigmoid)});
}

} // namespace

void addFusionRules(Rules& rules) {
    rules["com.microsoft.BiasGelu"] = lowerBiasedGelu<Unary::Approximation::None>;
    rules["com.microsoft.FastGelu"] = lowerBiasedGelu<Unary::Approximation::Tanh>;
    rules["com.microsoft.FusedConv"] = lowerFusedConv;
    rules["com.microsoft.FusedGemm"] = lowerFusedGemm;
    rules["com.microsoft.FusedMatMul"] = lowerFusedMatMul;
    rules["com.microsoft.Gelu"] = lowerBiasedGelu<Unary::Approximation::None>;
    rules["com.microsoft.QuickGelu"] = lowerQuickGelu;
}

} // namespace arenascope::onnx
