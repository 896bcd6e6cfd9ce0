#include "engine/formats/onnx/formula.h"
#include "engine/graph/ops/convolution.h"
#include "engine/graph/ops/matrix.h"

#include <numeric>

// ONNX Runtime's fusions are taken apart again: our own passes fuse what pays here.

namespace arenascope::onnx {
namespace {

using ops::Unary;

/// `parameters` are in the order in which the activation's own operator has them.
ValueId activateByName(Formula& f, ValueId x, const std::string& name,
                       std::span<const float> parameters) {
    if (name.empty())
        return x;
    if (name == "Clip" && parameters.size() == 2)
        return f.apply(ops::Clip{}, {x, f.number(parameters[0], x), f.number(parameters[1], x)});
    const Operator* named = OperatorRegistry::instance().find(name);
    if (named == nullptr || named->as<Unary>() == nullptr || parameters.size() > 2) {
        f.fail(unsupported("the activation {} is not supported", name));
        return kAbsent;
    }
    Unary op = *named->as<Unary>();
    op.alpha = parameters.empty() ? op.alpha : parameters[0];
    op.beta = parameters.size() < 2 ? op.beta : parameters[1];
    return f.apply(op, {x});
}

Outputs lowerFusedConv(Call& call) {
    TRY(call.requireInputs(2, 4));
    Formula f(call);
    const auto activation = f.take<std::string>("activation", {});
    const auto parameters = f.take<std::vector<float>>("activation_params", {});
    const ValueId y =
        f.apply(f.configured(ops::Conv{}), {call.input(0), call.input(1), call.input(2)});
    return f.finish({activateByName(f, f.add(y, call.input(3)), activation, parameters)});
}

Outputs lowerFusedGemm(Call& call) {
    Formula f(call);
    const auto name = f.take<std::string>("activation", {});
    const Operator* activation = OperatorRegistry::instance().find(name);
    if (activation == nullptr || activation->as<Unary>() == nullptr)
        return unsupported("the activation {} is not supported", name);
    Attributes parameters;
    for (const std::string parameter : {"alpha", "beta", "gamma"})
        if (const auto value = f.take<float>("activation_" + parameter))
            parameters[parameter] = *value;
    const ValueId y = f.apply(f.configured(ops::Gemm{}), call.inputs);
    return f.finish({f.apply(TRY(activation->with(parameters)), {y})});
}

/// transBatch moves the first axis to the rows' place; trans then swaps rows and columns.
ValueId orientedOperand(Formula& f, ValueId x, const std::string& side) {
    const bool movesBatch = f.take<Index>("transBatch" + side, 0) != 0;
    const bool swaps = f.take<Index>("trans" + side, 0) != 0;
    std::vector<Index> order(f.type(x).rank());
    if (order.size() < 2 || (!movesBatch && !swaps))
        return x;
    std::iota(order.begin(), order.end(), 0);
    if (movesBatch)
        std::rotate(order.begin(), order.begin() + 1, order.end() - 1);
    if (swaps)
        std::swap(order[order.size() - 2], order.back());
    return f.transpose(x, std::move(order));
}

Outputs lowerFusedMatMul(Call& call) {
    TRY(call.requireInputs(2, 2));
    Formula f(call);
    const ValueId a = orientedOperand(f, call.input(0), "A");
    const ValueId b = orientedOperand(f, call.input(1), "B");
    return f.finish({f.times(f.matMul(a, b), f.take("alpha", 1.0F))});
}

template <Unary::Approximation Approximation>
Outputs lowerBiasedGelu(Call& call) {
    TRY(call.requireInputs(1, 2));
    Formula f(call);
    Unary gelu(Unary::Kind::Gelu);
    gelu.approximate = Approximation;
    return f.finish({f.apply(gelu, {f.add(call.input(0), call.input(1))})});
}

Outputs lowerQuickGelu(Call& call) {
    TRY(call.requireInputs(1, 1));
    Formula f(call);
    const ValueId x = call.input(0);
    const ValueId gate = f.apply(Unary::Kind::Sigmoid, f.times(x, f.take("alpha", 1.702F)));
    return f.finish({f.multiply(x, gate)});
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
