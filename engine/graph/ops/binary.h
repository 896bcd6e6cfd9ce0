#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// The functions of two elements, broadcast as in NumPy.
struct Binary {
    // clang-format off
    enum class Kind {
        Add, Sub, Mul, Div, Pow, Mod, Min, Max, PRelu, BitShift, BitwiseAnd, BitwiseOr, BitwiseXor,
        And, Or, Xor, Equal, Greater, GreaterOrEqual, Less, LessOrEqual,
    };
    // clang-format on
    enum class Direction { Left, Right };

    Kind kind = Kind::Add;
    bool fmod = false;                     ///< For Mod: the result takes the dividend's sign.
    Direction direction = Direction::Left; ///< For BitShift.

    bool compares() const { return kind >= Kind::Equal; }

    Signature signature() const;
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// Inputs: the condition, the elements where it holds, and those where it does not.
struct Where {
    Signature signature() const { return {"Where", 3, 3}; }
    Result<Types> infer(Inference& in) const;
};

void registerBinary(OperatorRegistry& registry);

} // namespace arenascope::ops
