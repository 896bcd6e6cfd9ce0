#include "engine/formats/tflite/rules/rules.h"

namespace arenascope::tflite {
namespace {

using OfOne = std::function<Expression(const Expression&)>;
using OfTwo = std::function<Expression(const Expression&, const Expression&)>;

auto mapping(OfOne function) {
    return [function = std::move(function)](Call& call) {
        call.followLayout();
        return call.result(function(call.real()));
    };
}

auto combining(OfTwo function) {
    return [function = std::move(function)](Call& call) {
        call.followLayout();
        const Expression a = call.real(0);
        return call.result(call.activated(function(a, call.real(1))));
    };
}

/// It takes the divisor's sign.
Expression flooredRemainder(const Expression& a, const Expression& b) {
    if (!isFloat(a.dtype()))
        return a % b;
    const Expression rest = a.apply(Binary{.kind = Binary::Kind::Mod, .fmod = true}, {b});
    return where(rest * b.apply(Unary::Kind::Sign) < 0, rest + b, rest);
}

Expression flooredQuotient(const Expression& a, const Expression& b) {
    return isFloat(a.dtype()) ? (a / b).apply(Unary::Kind::Floor) : (a - a % b) / b;
}

Expression squared(const Expression& x) {
    return x * x;
}

Expression lowerLeakyRelu(Call& call) {
    Unary op(Unary::Kind::LeakyRelu);
    op.alpha = call.number("alpha");
    return mapping([&](const Expression& x) { return x.apply(op); })(call);
}

Expression lowerGelu(Call& call) {
    Unary op(Unary::Kind::Gelu);
    if (call.flag("approximate"))
        op.approximate = Unary::Approximation::Tanh;
    return mapping([&](const Expression& x) { return x.apply(op); })(call);
}

Expression lowerSum(Call& call) {
    call.followLayout();
    Expression sum = call.real();
    for (std::size_t i = 1; i < call.inputCount(); ++i)
        sum = sum + call.real(i);
    return call.result(sum);
}

/// The first form of it lets a vector choose whole rows.
Expression lowerSelect(Call& call) {
    Expression condition = call.stored(0);
    const Expression chosen = call.real(1);
    if (call.node().op == "SELECT" && condition.rank() == 1)
        condition = condition.alongAxis(0, std::max(chosen.rank(), 1));
    return call.result(where(condition, chosen, call.real(2)));
}

} // namespace

void addElementwiseRules(Rules& rules) {
    using enum Unary::Kind;
    for (const auto& [name, kind] : {std::pair{"ABS", Abs},
                                     {"CEIL", Ceil},
                                     {"COS", Cos},
                                     {"ELU", Elu},
                                     {"EXP", Exp},
                                     {"FLOOR", Floor},
                                     {"HARD_SWISH", HardSwish},
                                     {"LOG", Log},
                                     {"LOGICAL_NOT", Not},
                                     {"LOGISTIC", Sigmoid},
                                     {"NEG", Neg},
                                     {"RELU", Relu},
                                     {"ROUND", Round},
                                     {"SIGN", Sign},
                                     {"SIN", Sin},
                                     {"SQRT", Sqrt},
                                     {"TANH", Tanh}})
        rules[name] = mapping([function = kind](const Expression& x) { return x.apply(function); });
    rules["GELU"] = lowerGelu;
    rules["LEAKY_RELU"] = lowerLeakyRelu;
    rules["RELU6"] = mapping([](const Expression& x) { return x.clip(0, 6); });
    rules["RELU_0_TO_1"] = mapping([](const Expression& x) { return x.clip(0, 1); });
    rules["RELU_N1_TO_1"] = mapping([](const Expression& x) { return x.clip(-1, 1); });
    rules["RSQRT"] = mapping([](const Expression& x) { return x.apply(Sqrt).apply(Reciprocal); });
    rules["SQUARE"] = mapping(squared);
    rules["ZEROS_LIKE"] = mapping([](const Expression& x) { return x.filledWith(0); });
    rules["QUANTIZE"] = rules["DEQUANTIZE"] = mapping(std::identity());
    rules["DENSIFY"] = [](Call& call) { return call.stored(0); }; // The reader has done it.
    rules["CAST"] = [](Call& call) {
        call.followLayout();
        return call.moved(call.codes().cast(call.outputType()));
    };

    using enum Binary::Kind;
    for (const auto& [name, kind] : {std::pair{"ADD", Add},
                                     {"BITWISE_XOR", BitwiseXor},
                                     {"DIV", Div},
                                     {"EQUAL", Equal},
                                     {"GREATER", Greater},
                                     {"GREATER_EQUAL", GreaterOrEqual},
                                     {"LESS", Less},
                                     {"LESS_EQUAL", LessOrEqual},
                                     {"LOGICAL_AND", And},
                                     {"LOGICAL_OR", Or},
                                     {"MAXIMUM", Max},
                                     {"MINIMUM", Min},
                                     {"MUL", Mul},
                                     {"POW", Pow},
                                     {"PRELU", PRelu},
                                     {"SUB", Sub}})
        rules[name] = combining([function = kind](const Expression& a, const Expression& b) {
            return a.apply(function, b);
        });
    rules["FLOOR_DIV"] = combining(flooredQuotient);
    rules["FLOOR_MOD"] = combining(flooredRemainder);
    rules["NOT_EQUAL"] =
        combining([](const Expression& a, const Expression& b) { return !a.equals(b); });
    rules["SQUARED_DIFFERENCE"] =
        combining([](const Expression& a, const Expression& b) { return squared(a - b); });
    rules["ADD_N"] = lowerSum;
    rules["SELECT"] = rules["SELECT_V2"] = lowerSelect;
}

} // namespace arenascope::tflite
