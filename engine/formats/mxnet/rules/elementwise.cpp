#include "engine/formats/mxnet/rules/rules.h"

#include <cmath>
#include <numbers>

namespace arenascope::mxnet {
namespace {

using Function = Expr (*)(const Expr&);
using Combination = std::function<Expr(const Expr&, const Expr&)>;

/// MXNet's name, and ONNX's.
constexpr auto kPlainFunctions = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"abs", "Abs"},       {"absolute", "Abs"},    {"arccos", "Acos"},
    {"arccosh", "Acosh"}, {"arcsin", "Asin"},     {"arcsinh", "Asinh"},
    {"arctan", "Atan"},   {"arctanh", "Atanh"},   {"ceil", "Ceil"},
    {"cos", "Cos"},       {"cosh", "Cosh"},       {"erf", "Erf"},
    {"exp", "Exp"},       {"floor", "Floor"},     {"log", "Log"},
    {"mish", "Mish"},     {"negative", "Neg"},    {"reciprocal", "Reciprocal"},
    {"relu", "Relu"},     {"sigmoid", "Sigmoid"}, {"sign", "Sign"},
    {"sin", "Sin"},       {"sinh", "Sinh"},       {"softsign", "Softsign"},
    {"sqrt", "Sqrt"},     {"tan", "Tan"},         {"tanh", "Tanh"},
});

Expr truncated(const Expr& x) {
    return x.apply("Abs").apply("Floor") * x.apply("Sign");
}

Expr logSigmoid(const Expr& x) {
    return x.apply("Neg").apply("Softplus").apply("Neg");
}

constexpr auto kComposedFunctions = std::to_array<std::pair<std::string_view, Function>>({
    {"expm1", [](const Expr& x) { return x.apply("Exp") - 1; }},
    {"fix", truncated},
    {"log10", [](const Expr& x) { return x.apply("Log") / std::numbers::ln10; }},
    {"log1p", [](const Expr& x) { return (x + 1).apply("Log"); }},
    {"log2", [](const Expr& x) { return x.apply("Log") / std::numbers::ln2; }},
    {"log_sigmoid", logSigmoid},
    {"rint", [](const Expr& x) { return (x - 0.5).apply("Ceil"); }}, // Halves go down.
    {"round", [](const Expr& x) { return truncated(x + x.apply("Sign") * 0.5); }},
    {"rsqrt", [](const Expr& x) { return x.apply("Sqrt").apply("Reciprocal"); }},
    {"square", [](const Expr& x) { return x * x; }},
    {"trunc", truncated},
});

void addFunction(Rules& rules, std::string_view name, const Rule& rule) {
    for (const char* prefix : {"", "_npi_", "_npx_"})
        rules.add({prefix + std::string(name)}, rule);
}

/// The classic operators give their truth values in the type of their operands.
Expr asTruth(const Expr& condition, const Expr& operand) {
    return operand.call().isNumpy() ? condition : condition.cast(operand.dtype());
}

Combination arithmetic(const char* op) {
    return [op](const Expr& a, const Expr& b) { return a.with(op, b); };
}

Combination comparison(const char* op) {
    return [op](const Expr& a, const Expr& b) { return asTruth(a.with(op, b), a); };
}

Combination logic(const char* op) {
    return [op](const Expr& a, const Expr& b) {
        return asTruth(a.cast(DataType::Bool).with(op, b.cast(DataType::Bool)), a);
    };
}

Expr differs(const Expr& a, const Expr& b) {
    return asTruth(a.with("Equal", b).apply("Not"), a);
}

/// It takes the divisor's sign, and is 0 where the divisor is.
Expr modulo(const Expr& a, const Expr& b) {
    if (isInteger(a.dtype()))
        return a.with("Mod", b);
    return b.choose(a - (a / b).apply("Floor") * b, a.like(0));
}

Expr scalarOperand(Call& call) {
    call.ignore({"is_int"});
    const double scalar = call.number("scalar");
    const Expr x = call.input();
    const Expr operand = x.like(scalar);
    if (!isFloat(x.dtype()) && scalar != std::trunc(scalar))
        call.fail(
            unsupported("{} of {} and {} is not supported", call.node().op, x.dtype(), scalar));
    return operand;
}

using Names = std::initializer_list<std::string_view>;

/// A function of two tensors, of a tensor and a scalar, and of a scalar and a tensor.
void addBinary(Rules& rules, const Combination& combine, Names tensors, Names scalar,
               Names scalarFirst = {}) {
    rules.add(tensors, [=](Call& call) { return combine(call.input(0), call.input(1)); });
    rules.add(scalar, [=](Call& call) { return combine(call.input(), scalarOperand(call)); });
    rules.add(scalarFirst, [=](Call& call) { return combine(scalarOperand(call), call.input()); });
}

Expr trueQuotient(const Expr& a, const Expr& b) {
    const auto real = [](const Expr& x) {
        return isFloat(x.dtype()) ? x : x.cast(DataType::Float32);
    };
    return real(a) / real(b);
}

void addArithmetic(Rules& rules) {
    addBinary(rules, arithmetic("Add"),
              {"elemwise_add", "_add", "_plus", "_Plus", "_grad_add", "broadcast_add",
               "broadcast_plus", "_npi_add"},
              {"_plus_scalar", "_PlusScalar", "_npi_add_scalar"});
    addBinary(rules, arithmetic("Sub"),
              {"elemwise_sub", "_sub", "_minus", "_Minus", "broadcast_sub", "broadcast_minus",
               "_npi_subtract"},
              {"_minus_scalar", "_MinusScalar", "_npi_subtract_scalar"},
              {"_rminus_scalar", "_RMinusScalar", "_npi_rsubtract_scalar"});
    addBinary(rules, arithmetic("Mul"),
              {"elemwise_mul", "_mul", "_Mul", "broadcast_mul", "_npi_multiply"},
              {"_mul_scalar", "_MulScalar", "_npi_multiply_scalar"});
    addBinary(rules, arithmetic("Div"), {"elemwise_div", "_div", "_Div", "broadcast_div"},
              {"_div_scalar", "_DivScalar"}, {"_rdiv_scalar", "_RDivScalar"});
    addBinary(rules, trueQuotient, {"_npi_true_divide"}, {"_npi_true_divide_scalar"},
              {"_npi_rtrue_divide_scalar"});
    addBinary(rules, arithmetic("Pow"), {"_power", "_Power", "broadcast_power", "_npi_power"},
              {"_power_scalar", "_PowerScalar", "_npi_power_scalar"},
              {"_rpower_scalar", "_RPowerScalar", "_npi_rpower_scalar"});
    addBinary(rules, modulo, {"_mod", "_Mod", "broadcast_mod"}, {"_mod_scalar", "_ModScalar"},
              {"_rmod_scalar", "_RModScalar"});
    addBinary(rules, arithmetic("Max"),
              {"_maximum", "_Maximum", "broadcast_maximum", "_npi_maximum"},
              {"_maximum_scalar", "_MaximumScalar", "_npi_maximum_scalar"});
    addBinary(rules, arithmetic("Min"),
              {"_minimum", "_Minimum", "broadcast_minimum", "_npi_minimum"},
              {"_minimum_scalar", "_MinimumScalar", "_npi_minimum_scalar"});
}

void addConditions(Rules& rules) {
    const auto add = [&](const std::string& name, const std::string& numpy,
                         const Combination& test) {
        addBinary(rules, test, {"_" + name, "broadcast_" + name, "_npi_" + numpy},
                  {"_" + name + "_scalar", "_npi_" + numpy + "_scalar"});
    };
    add("equal", "equal", comparison("Equal"));
    add("not_equal", "not_equal", differs);
    add("greater", "greater", comparison("Greater"));
    add("greater_equal", "greater_equal", comparison("GreaterOrEqual"));
    add("lesser", "less", comparison("Less"));
    add("lesser_equal", "less_equal", comparison("LessOrEqual"));
    add("logical_and", "logical_and", logic("And"));
    add("logical_or", "logical_or", logic("Or"));
    add("logical_xor", "logical_xor", logic("Xor"));
    addFunction(rules, "logical_not", [](Call& call) {
        return asTruth(call.input().cast(DataType::Bool).apply("Not"), call.input());
    });
}

Expr lowerActivation(Call& call) {
    const std::string_view kind = call.choice(
        "act_type", {"relu", "sigmoid", "tanh", "softrelu", "softsign", "mish", "log_sigmoid"});
    if (kind == "log_sigmoid")
        return logSigmoid(call.input());
    const auto* plain = std::ranges::find_if(
        kPlainFunctions, [&](const auto& names) { return names.first == kind; });
    return call.input().apply(kind == "softrelu" ? "Softplus" : plain->second);
}

Expr lowerLeakyRelu(Call& call) {
    const Expr x = call.input();
    const std::string_view kind = call.choice(
        "act_type", {"leaky", "elu", "prelu", "rrelu", "selu", "gelu", "gelu_erf", "gelu_tanh"});
    const double slope = call.number("slope", 0.25);
    const double meanSlope =
        (call.number("lower_bound", 0.125) + call.number("upper_bound", 0.334)) / 2;
    if (kind == "prelu") {
        const Index channels = x.rank() > 1 ? 1 : 0;
        const Expr gamma = call.lacks(1) ? call.weight(1, {x.dim(channels)}) : call.input(1);
        return x.with("PRelu", gamma.rank() == 1 ? gamma.along(channels, x) : gamma);
    }
    if (kind == "selu")
        return x.apply("Selu");
    if (kind.starts_with("gelu"))
        return x.apply("Gelu", {{"approximate", kind == "gelu_tanh" ? "tanh" : "none"}});
    return x.apply(kind == "elu" ? "Elu" : "LeakyRelu",
                   {{"alpha", static_cast<float>(kind == "rrelu" ? meanSlope : slope)}});
}

Expr lowerWhere(Call& call) {
    const Expr condition = call.input(0);
    const Expr chosen = call.input(1);
    const bool picksRows = !call.isNumpy() && condition.rank() == 1;
    return (picksRows ? condition.along(0, chosen) : condition).choose(chosen, call.input(2));
}

Expr lowerSum(Call& call) {
    Expr sum = call.input();
    for (std::size_t i = 1; i < call.inputCount(); ++i)
        sum = sum + call.input(i);
    return sum;
}

Expr lowerDropout(Call& call) {
    call.choice("mode", {"training"});
    call.ignore({"p", "axes"});
    return call.input();
}

/// Gives what a loss layer predicts.
Expr lowerHead(Call& call) {
    call.ignore({"grad_scale", "valid_thresh", "normalization", "margin",
                 "regularization_coefficient", "use_linear"});
    return call.node().op == "LogisticRegressionOutput" ? call.input().apply("Sigmoid")
                                                        : call.input();
}

} // namespace

void addElementwiseRules(Rules& rules) {
    for (const auto& [name, op] : kPlainFunctions)
        addFunction(rules, name, [op = op](Call& call) { return call.input().apply(op); });
    for (const auto& [name, function] : kComposedFunctions)
        addFunction(rules, name,
                    [function = function](Call& call) { return function(call.input()); });
    addArithmetic(rules);
    addConditions(rules);

    rules.add({"Activation"}, lowerActivation);
    rules.add({"LeakyReLU"}, lowerLeakyRelu);
    rules.add({"where", "_npi_where"}, lowerWhere);
    rules.add({"add_n", "ElementWiseSum"}, lowerSum);
    rules.add({"Dropout"}, lowerDropout);
    rules.add({"LinearRegressionOutput", "LogisticRegressionOutput", "MAERegressionOutput",
               "SVMOutput", "MakeLoss", "make_loss"},
              lowerHead);
    rules.add({"BlockGrad", "stop_gradient", "identity", "_copy", "_np_copy", "_npi_copy",
               "_CrossDeviceCopy"},
              [](Call& call) { return call.input(); });
    rules.add({"clip"}, [](Call& call) {
        return call.input().clip(call.number("a_min"), call.number("a_max"));
    });
    rules.add({"hard_sigmoid"}, [](Call& call) {
        return call.input().apply("HardSigmoid",
                                  {{"alpha", static_cast<float>(call.number("alpha", 0.2))},
                                   {"beta", static_cast<float>(call.number("beta", 0.5))}});
    });
    rules.add({"Cast", "cast", "amp_cast"}, [](Call& call) {
        return call.input().cast(call.dataType("dtype", DataType::Float32));
    });
}

} // namespace arenascope::mxnet
