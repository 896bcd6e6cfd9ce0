#pragma once

#include "engine/backends/cuda/kernels/lanes.h"
#include "engine/graph/ops/fused.h"

namespace arenascope::cuda {

ARENASCOPE_ANYWHERE inline float logistic(float x) {
    return 1 / (1 + expf(-x));
}
ARENASCOPE_ANYWHERE inline float softplus(float x) {
    return greater(x, 0) + log1pf(expf(-fabsf(x)));
}
ARENASCOPE_ANYWHERE inline float unitClamp(float x) {
    return lesser(greater(x, 0), 1);
}
ARENASCOPE_ANYWHERE inline float gelu(float x) {
    constexpr float kRootOfHalf = 0.70710678F;
    return x / 2 * (1 + erff(x * kRootOfHalf));
}

/// activation(x·scale + shift + residual), where scale, shift and slopes go by channel.
struct Tail {
    Divisor channels;
    Divisor inner; ///< Elements from one channel to the next.
    ops::Activation activation;
    Elements scale;
    Elements shift;
    Elements residual; ///< Of the output's type.
    Elements slopes;

    /// The lanes are all of one channel, or of one pixel.
    constexpr int mostLanes() const { return lanesWithin(inner == 1 ? channels : inner); }

    template <class Lanes>
    ARENASCOPE_ANYWHERE void store(const Elements& output, int index, Lanes::Floats x) const {
        using Floats = Lanes::Floats;
        const auto byChannel = [&, first = index / inner % channels](const Elements& from) {
            return from.present() ? Lanes::parameters(from, first, inner == 1) : Floats{};
        };
        const Floats added = residual.present() ? Lanes::load(residual, index) : Floats{};
        const Floats scales = byChannel(scale);
        const Floats shifts = byChannel(shift);
        if (scale.present())
            x = Lanes::each([&](int lane) { return x[lane] * scales[lane]; });
        if (shift.present())
            x = Lanes::each([&](int lane) { return x[lane] + shifts[lane]; });
        if (residual.present())
            x = Lanes::each([&](int lane) { return x[lane] + added[lane]; });
        if (activation.kind == ops::Activation::Kind::PRelu) {
            const Floats own = byChannel(slopes);
            x = Lanes::each([&](int lane) { return x[lane] < 0 ? own[lane] * x[lane] : x[lane]; });
        }
        Lanes::store(output, index, activated<Lanes>(x));
    }

    template <class Lanes>
    ARENASCOPE_ANYWHERE Lanes::Floats activated(const Lanes::Floats& values) const {
        using enum ops::Activation::Kind;
        const auto map = [&](auto function) {
            return Lanes::each([&](int lane) { return function(values[lane]); });
        };
        const float alpha = activation.alpha;
        const float beta = activation.beta;
        switch (activation.kind) {
        case None:
        case PRelu: break;
        case Clamp: return map([=](float x) { return lesser(greater(x, alpha), beta); });
        case LeakyRelu: return map([=](float x) { return x < 0 ? alpha * x : x; });
        case Sigmoid: return map([](float x) { return logistic(x); });
        case Silu: return map([](float x) { return x * logistic(x); });
        case HardSigmoid: return map([=](float x) { return unitClamp(alpha * x + beta); });
        case HardSwish: return map([](float x) { return x * unitClamp(x / 6 + 0.5F); });
        case Tanh: return map([](float x) { return tanhf(x); });
        case Gelu: return map([](float x) { return gelu(x); });
        }
        return values;
    }
};

/// A Tail alone.
struct Finish {
    int count = 0;
    int lanes = 1;
    Tail tail;
    Elements input;
    Elements output;

    ARENASCOPE_ANYWHERE void operator()(int number) const { runInLanes(*this, number * lanes); }

    template <class Lanes>
    ARENASCOPE_ANYWHERE void run(int index) const {
        tail.store<Lanes>(output, index, Lanes::load(input, index));
    }
};

} // namespace arenascope::cuda
