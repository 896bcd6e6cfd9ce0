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
    int channels = 1;
    int inner = 1; ///< Elements from one channel to the next.
    ops::Activation activation;
    Elements scale;
    Elements shift;
    Elements residual; ///< Of the output's type.
    Elements slopes;

    /// The lanes are all of one channel, or of one pixel.
    constexpr int mostLanes() const { return lanesWithin(inner == 1 ? channels : inner); }

    template <class Lanes>
    ARENASCOPE_ANYWHERE void store(const Elements& output, int index, Lanes::Floats x) const {
        const int first = index / inner % channels;
        const auto added =
            residual.present() ? Lanes::load(residual, index) : typename Lanes::Floats{};
        ARENASCOPE_UNROLLED
        for (int lane = 0; lane < Lanes::kCount; ++lane) {
            const int channel = inner == 1 ? first + lane : first;
            if (scale.present())
                x[lane] *= scale.real(channel);
            if (shift.present())
                x[lane] += shift.real(channel);
            if (residual.present())
                x[lane] += added[lane];
            x[lane] = activated(x[lane], channel);
        }
        Lanes::store(output, index, x);
    }

    ARENASCOPE_ANYWHERE float activated(float x, int channel) const {
        using Kind = ops::Activation::Kind;
        switch (activation.kind) {
        case Kind::None: break;
        case Kind::Clamp: return lesser(greater(x, activation.alpha), activation.beta);
        case Kind::LeakyRelu: return x < 0 ? activation.alpha * x : x;
        case Kind::PRelu: return x < 0 ? slopes.real(channel) * x : x;
        case Kind::Sigmoid: return logistic(x);
        case Kind::Silu: return x * logistic(x);
        case Kind::HardSigmoid: return unitClamp(activation.alpha * x + activation.beta);
        case Kind::HardSwish: return x * unitClamp(x / 6 + 0.5F);
        case Kind::Tanh: return tanhf(x);
        case Kind::Gelu: return gelu(x);
        }
        return x;
    }
};

/// A Tail alone.
struct Finish {
    int count = 0;
    int lanes = 1;
    Tail tail;
    Elements input;
    Elements output;

    ARENASCOPE_ANYWHERE void operator()(int number) const { runInLanes(*this, number); }

    template <class Lanes>
    ARENASCOPE_ANYWHERE void run(int index) const {
        tail.store<Lanes>(output, index, Lanes::load(input, index));
    }
};

} // namespace arenascope::cuda
