#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// The functions of one element that keep its type.
struct Unary {
    // clang-format off
    enum class Kind {
        Abs, Acos, Acosh, Asin, Asinh, Atan, Atanh, BitwiseNot, Ceil, Celu, Cos, Cosh, Elu, Erf, Exp,
        Expm1, Floor, Gelu, HardSigmoid, HardSwish, LeakyRelu, Log, Log1p, Mish, Neg, Not,
        Reciprocal, Relu, Round, Selu, Shrink, Sigmoid, Sign, Sin, Sinh, Softplus, Softsign, Sqrt,
        Swish, Tan, Tanh, ThresholdedRelu,
    };
    // clang-format on
    enum class Approximation { None, Tanh };

    /// Takes the kind's default parameters.
    explicit Unary(Kind function);

    Kind kind;
    float alpha = 0; ///< The first parameter in ONNX's order; Shrink's is `bias`.
    float beta = 0;  ///< The second; Selu's is `gamma`, and Shrink's is `lambd`.
    Approximation approximate = Approximation::None; ///< For Gelu.

    Signature signature() const;
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// Inputs: data, then optional scalar bounds.
struct Clip {
    Signature signature() const { return {"Clip", 1, 3}; }
    Result<Types> infer(Inference& in) const;
};

struct Cast {
    DataType to = DataType::Undefined;
    Narrowing narrowing;

    Signature signature() const { return {"Cast"}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

void registerUnary(OperatorRegistry& registry);

} // namespace arenascope::ops
