#include "engine/formats/mxnet/rules/rules.h"

#include <cmath>
#include <numbers>

namespace arenascope::mxnet {
namespace {

using UnaryFunction = Expression (*)(const Expression&);
using BinaryFunction = std::function<Expression(const Expression&, const Expression&)>;

/// By MXNet's names.
constexpr auto kPlainFunctions = std::to_array<std::pair<std::string_view, Unary::Kind>>({
    {"abs", Unary::Kind::Abs},      {"absolute", Unary::Kind::Abs},
    {"arccos", Unary::Kind::Acos},  {"arccosh", Unary::Kind::Acosh},
    {"arcsin", Unary::Kind::Asin},  {"arcsinh", Unary::Kind::Asinh},
    {"arctan", Unary::Kind::Atan},  {"arctanh", Unary::Kind::Atanh},
    {"ceil", Unary::Kind::Ceil},    {"cos", Unary::Kind::Cos},
    {"cosh", Unary::Kind::Cosh},    {"erf", Unary::Kind::Erf},
    {"exp", Unary::Kind::Exp},      {"floor", Unary::Kind::Floor},
    {"log", Unary::Kind::Log},      {"mish", Unary::Kind::Mish},
    {"negative", Unary::Kind::Neg}, {"reciprocal", Unary::Kind::Reciprocal},
    {"relu", Unary::Kind::Relu},    {"sigmoid", Unary::Kind::Sigmoid},
    {"sign", Unary::Kind::Sign},    {"sin", Unary::Kind::Sin},
    {"sinh", Unary::Kind::Sinh},    {"softsign", Unary::Kind::Softsign},
    {"sqrt", Unary::Kind::Sqrt},    {"tan", Unary::Kind::Tan},
    {"tanh", Unary::Kind::Tanh},
});

Expression truncated(const Expression& x) {
    return x.apply(Unary::Kind::Abs).apply(Unary::Kind::Floor) * x.apply(Unary::Kind::Sign);
}

Expression logSigmoid(const Expression& x) {
    return -(-x).apply(Unary::Kind::Softplus);
}

constexpr auto kComposedFunctions = std::to_array<std::pair<std::string_view, UnaryFunction>>({
    {"expm1", [](const Expression& x) { return x.apply(Unary::Kind::Exp) - 1; }},
    {"fix", truncated},
    {"log10", [](const Expression& x) { return x.apply(Unary::Kind::Log) / std::numbers::ln10; }},
    {"log1p", [](const Expression& x) { return (x + 1).apply(Unary::Kind::Log); }},
    {"log2", [](const Expression& x) { return x.apply(Unary::Kind::Log) / std::numbers::ln2; }},
    {"log_sigmoid", logSigmoid},
    {"rint",
     [](const Expression& x) { return (x - 0.5).apply(Unary::Kind::Ceil); }}, // Halves go down.
    {"round", [](const Expression& x) { return truncated(x + x.apply(Unary::Kind::Sign) * 0.5); }},
    {"rsqrt",
     [](const Expression& x) { return x.apply(Unary::Kind::Sqrt).apply(Unary::Kind::Reciprocal); }},
    {"square", [](const Expression& x) { return x * x; }},
    {"trunc", truncated},
});

void addFunction(Rules& rules, std::string_view name, const Rule& rule) {
    for (const char* prefix : {"", "_npi_", "_npx_"})
        rules.add({prefix + std::string(name)}, rule);
}

/// The classic operators give their truth values in the type of their operands.
Expression asConditionResult(Call& call, const Expression& condition) {
    return call.isNumpy() ? condition : condition.cast(call.input().dtype());
}

BinaryFunction elementwise(Binary::Kind kind) {
    return [kind](const Expression& a, const Expression& b) { return a.apply(kind, b); };
}

BinaryFunction logical(Binary::Kind kind) {
    return [kind](const Expression& a, const Expression& b) {
        return a.cast(DataType::Bool).apply(kind, b.cast(DataType::Bool));
    };
}

/// It takes the divisor's sign, and is 0 where the divisor is.
Expression modulo(const Expression& a, const Expression& b) {
    if (isInteger(a.dtype()))
        return a % b;
    return where(b, a - (a / b).apply(Unary::Kind::Floor) * b, 0);
}

Expression scalarOperand(Call& call) {
    call.ignore({"is_int"});
    const double scalar = call.number("scalar");
    const Expression x = call.input();
    const Expression operand = x.constant(scalar);
    if (!isFloat(x.dtype()) && scalar != std::trunc(scalar))
        call.fail(
            unsupported("{} of {} and {} is not supported", call.node().op, x.dtype(), scalar));
    return operand;
}

using Names = std::initializer_list<std::string_view>;

/// A function of two tensors, of a tensor and a scalar, and of a scalar and a tensor.
void addBinary(Rules& rules, const BinaryFunction& combine, Names tensors, Names scalar,
               Names scalarFirst = {}) {
    rules.add(tensors, [=](Call& call) { return combine(call.input(0), call.input(1)); });
    rules.add(scalar, [=](Call& call) { return combine(call.input(), scalarOperand(call)); });
    rules.add(scalarFirst, [=](Call& call) { return combine(scalarOperand(call), call.input()); });
}

Expression trueDivide(const Expression& a, const Expression& b) {
    const auto real = [](const Expression& x) {
        return isFloat(x.dtype()) ? x : x.cast(DataType::Float32);
    };
    return real(a) / real(b);
}

void addArithmetic(Rules& rules) {
    using enum Binary::Kind;
    addBinary(rules, elementwise(Add),
              {"elemwise_add", "_add", "_plus", "_Plus", "_grad_add", "broadcast_add",
               "broadcast_plus", "_npi_add"},
              {"_plus_scalar", "_PlusScalar", "_npi_add_scalar"});
    addBinary(rules, elementwise(Sub),
              {"elemwise_sub", "_sub", "_minus", "_Minus", "broadcast_sub", "broadcast_minus",
               "_npi_subtract"},
              {"_minus_scalar", "_MinusScalar", "_npi_subtract_scalar"},
              {"_rminus_scalar", "_RMinusScalar", "_npi_rsubtract_scalar"});
    addBinary(rules, elementwise(Mul),
              {"elemwise_mul", "_mul", "_Mul", "broadcast_mul", "_npi_multiply"},
              {"_mul_scalar", "_MulScalar", "_npi_multiply_scalar"});
    addBinary(rules, elementwise(Div), {"elemwise_div", "_div", "_Div", "broadcast_div"},
              {"_div_scalar", "_DivScalar"}, {"_rdiv_scalar", "_RDivScalar"});
    addBinary(rules, trueDivide, {"_npi_true_divide"}, {"_npi_true_divide_scalar"},
              {"_npi_rtrue_divide_scalar"});
    addBinary(rules, elementwise(Pow), {"_power", "_Power", "broadcast_power", "_npi_power"},
              {"_power_scalar", "_PowerScalar", "_npi_power_scalar"},
              {"_rpower_scalar", "_RPowerScalar", "_npi_rpower_scalar"});
    addBinary(rules, modulo, {"_mod", "_Mod", "broadcast_mod"}, {"_mod_scalar", "_ModScalar"},
              {"_rmod_scalar", "_RModScalar"});
    addBinary(rules, elementwise(Max),
              {"_maximum", "_Maximum", "broadcast_maximum", "_npi_maximum"},
              {"_maximum_scalar", "_MaximumScalar", "_npi_maximum_scalar"});
    addBinary(rules, elementwise(Min),
              {"_minimum", "_Minimum", "broadcast_minimum", "_npi_minimum"},
              {"_minimum_scalar", "_MinimumScalar", "_npi_minimum_scalar"});
}

void addConditions(Rules& rules) {
    using enum Binary::Kind;
    const auto add = [&](const std::string& name, const std::string& numpy,
                         const BinaryFunction& test) {
        rules.add({"_" + name, "broadcast_" + name, "_npi_" + numpy}, [=](Call& call) {
            return asConditionResult(call, test(call.input(0), call.input(1)));
        });
        rules.add({"_" + name + "_scalar", "_npi_" + numpy + "_scalar"}, [=](Call& call) {
            return asConditionResult(call, test(call.input(), scalarOperand(call)));
        });
    };
    add("equal", "equal", elementwise(Equal));
    add("not_equal", "not_equal",
        [](const Expression& a, const Expression& b) { return !a.equals(b); });
    add("greater", "greater", elementwise(Greater));
    add("greater_equal", "greater_equal", elementwise(GreaterOrEqual));
    add("lesser", "less", elementwise(Less));
    add("lesser_equal", "less_equal", elementwise(LessOrEqual));
    add("logical_and", "logical_and", logical(And));
    add("logical_or", "logical_or", logical(Or));
    add("logical_xor", "logical_xor", logical(Xor));
    addFunction(rules, "logical_not", [](Call& call) {
        return asConditionResult(call, !call.input().cast(DataType::Bool));
    });
}

Expression lowerActivation(Call& call) {
    const std::string_view kind = call.choice(
        "act_type", {"relu", "sigmoid", "tanh", "softrelu", "softsign", "mish", "log_sigmoid"});
    if (kind == "log_sigmoid")
        return logSigmoid(call.input());
    const auto* plain = std::ranges::find_if(
        kPlainFunctions, [&](const auto& names) { return names.first == kind; });
    return call.input().apply(kind == "softrelu" ? Unary::Kind::Softplus : plain->second);
}

Expression lowerLeakyRelu(Call& call) {
    const Expression x = call.input();
    const std::string_view kind = call.choice(
        "act_type", {"leaky", "elu", "prelu", "rrelu", "selu", "gelu", "gelu_erf", "gelu_tanh"});
    const double slope = call.number("slope", 0.25);
    const double meanSlope =
        (call.number("lower_bound", 0.125) + call.number("upper_bound", 0.334)) / 2;
    if (kind == "prelu") {
        const Index channels = x.rank() > 1 ? 1 : 0;
        const Expression gamma =
            call.isMissingWeight(1) ? call.weight(1, {x.dim(channels)}) : call.input(1);
        return x.apply(Binary::Kind::PRelu,
                       gamma.rank() == 1 ? gamma.alongAxis(channels, x.rank()) : gamma);
    }
    if (kind == "selu")
        return x.apply(Unary::Kind::Selu);
    if (kind.starts_with("gelu")) {
        Unary gelu(Unary::Kind::Gelu);
        if (kind == "gelu_tanh")
            gelu.approximate = Unary::Approximation::Tanh;
        return x.apply(gelu);
    }
    Unary sloped(kind == "elu" ? Unary::Kind::Elu : Unary::Kind::LeakyRelu);
    sloped.alpha = static_cast<float>(kind == "rrelu" ? meanSlope : slope);
    return x.apply(sloped);
}

Expression lowerWhere(Call& call) {
    const Expression condition = call.input(0);
    const Expression chosen = call.input(1);
    const bool picksRows = !call.isNumpy() && condition.rank() == 1;
    return where(picksRows ? condition.alongAxis(0, chosen.rank()) : condition, chosen,
                 call.input(2));
}

Expression lowerSum(Call& call) {
    Expression sum = call.input();
    for (std::size_t i = 1; i < call.inputCount(); ++i)
        sum = sum + call.input(i);
    return sum;
}

Expression lowerDropout(Call& call) {
    call.choice("mode", {"training"});
    call.ignore({"p", "axes"});
    return call.input();
}

/// Gives what a loss layer predicts.
Expression lowerLossLayer(Call& call) {
    call.ignore({"grad_scale", "valid_thresh", "normalization", "margin",
                 "regularization_coefficient", "use_linear"});
    return call.node().op == "LogisticRegressionOutput" ? call.input().apply(Unary::Kind::Sigmoid)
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
              lowerLossLayer);
    rules.add({"BlockGrad", "stop_gradient", "identity", "_copy", "_np_copy", "_npi_copy",
               "_CrossDeviceCopy"},
              [](Call& call) { return call.input(); });
    rules.add({"clip"}, [](Call& call) {
        return call.input().clip(call.number("a_min"), call.number("a_max"));
    });
    rules.add({"hard_sigmoid"}, [](Call& call) {
        Unary op(Unary::Kind::HardSigmoid);
        op.alpha = floatAttribute(call, "alpha", 0.2);
        op.beta = floatAttribute(call, "beta", 0.5);
        return call.input().apply(op);
    });
    rules.add({"Cast", "cast", "amp_cast"}, [](Call& call) {
        return call.input().cast(call.dataType("dtype", DataType::Float32));
    });
}

} // namespace arenascope::mxnet
