#pragma once

#include "engine/backends/cuda/kernels/lanes.h"
#include "engine/graph/ops/reduction.h"

#include <numeric>

// Kernels in which a team of threads shares each line of elements. A team has `size()` members, of
// which this one is `member()`. `merge(value, how)` folds one value of each member with `how`, and
// gives all of them the result; all must call it together.

namespace arenascope::cuda {

struct Plus {
    ARENASCOPE_ANYWHERE float operator()(float a, float b) const { return a + b; }
};
struct Times {
    ARENASCOPE_ANYWHERE float operator()(float a, float b) const { return a * b; }
};
struct Greater {
    ARENASCOPE_ANYWHERE float operator()(float a, float b) const { return greater(a, b); }
};

/// Folds `term(0)` to `term(length - 1)`.
template <class Team, class How, class Term>
ARENASCOPE_ANYWHERE float fold(const Team& team, int length, float neutral, How how, Term term) {
    float result = neutral;
    for (int i = team.member(); i < length; i += team.size())
        result = how(result, term(i));
    return team.merge(result, how);
}

/// Each line may be cut into parts, which give a result each.
struct Reduce {
    int count = 0;  ///< Of results.
    int length = 0; ///< Of a part, but for a line's last.
    ops::Reduce::Kind kind{};
    Walk<1> starts;
    Walk<1> along;
    Elements input;
    Elements output;
    int parts = 1;
    int lineLength = length;

    template <class Team>
    ARENASCOPE_ANYWHERE void operator()(int part, const Team& team) const {
        const float result = reduced(starts.offsets(part / parts)[0], part % parts * length, team);
        if (team.member() == 0)
            output.setReal(part, result);
    }

    template <class Team>
    ARENASCOPE_ANYWHERE float reduced(int start, int first, const Team& team) const {
        using Kind = ops::Reduce::Kind;
        const int own = lineLength - first < length ? lineLength - first : length;
        const auto x = [&](int i) { return input.real(start + along.offsets(first + i)[0]); };
        const auto sum = [&](auto term) { return fold(team, own, 0, Plus(), term); };
        const auto square = [&](int i) { return x(i) * x(i); };
        switch (kind) {
        case Kind::Sum: return sum(x);
        case Kind::Mean: return sum(x) / static_cast<float>(lineLength);
        case Kind::Max: return fold(team, own, -INFINITY, Greater(), x);
        case Kind::Min: return -fold(team, own, -INFINITY, Greater(), [&](int i) { return -x(i); });
        case Kind::Prod: return fold(team, own, 1, Times(), x);
        case Kind::L1: return sum([&](int i) { return fabsf(x(i)); });
        case Kind::L2: return sqrtf(sum(square));
        case Kind::LogSum: return logf(sum(x));
        case Kind::SumSquare: return sum(square);
        case Kind::LogSumExp: break;
        }
        const float highest = fold(team, own, -INFINITY, Greater(), x);
        const float shift = std::isfinite(highest) ? highest : 0;
        return shift + logf(sum([&](int i) { return expf(x(i) - shift); }));
    }
};

/// Gives each dense line a mean of 0 and a variance of 1, then a broadcast scale and bias.
struct Standardize {
    int count = 0;
    int length = 0;
    float epsilon = 0;
    Walk<2> walk; ///< Over all elements, for the scale and the bias.
    Elements input;
    Elements scale;
    Elements bias;
    Elements output;
    int lanes = 1;

    /// The lanes lie along the walk's last axis, where a stride is 0 or 1.
    int mostLanes() const {
        return walk.rank > 0 ? lanesWithin(std::gcd(length, int{walk.extents[walk.rank - 1]})) : 1;
    }

    template <class Team>
    ARENASCOPE_ANYWHERE void operator()(int line, const Team& team) const {
        runInLanes(*this, line * length, team);
    }

    template <class Lanes, class Team>
    ARENASCOPE_ANYWHERE void run(int start, const Team& team) const {
        using Floats = Lanes::Floats;
        // Most lines give a member no more than its first lanes, which are then loaded only once.
        const int first = start + team.member() * Lanes::kCount;
        const Floats held = first < start + length ? Lanes::load(input, first) : Floats{};
        const auto forOwn = [&](auto visit) {
            for (int i = first; i < start + length; i += team.size() * Lanes::kCount)
                visit(i, i == first ? held : Lanes::load(input, i));
        };
        const auto meanOf = [&](auto term) {
            float sum = 0;
            forOwn([&](int, const Floats& x) {
                for (int lane = 0; lane < Lanes::kCount; ++lane)
                    sum += term(x[lane]);
            });
            return team.merge(sum, Plus()) / static_cast<float>(length);
        };
        const float mean = meanOf([](float x) { return x; });
        const float variance = meanOf([&](float x) { return (x - mean) * (x - mean); });
        const float factor = 1 / sqrtf(variance + epsilon);
        forOwn([&](int i, const Floats& x) {
            const Row<int, 2> at = walk.offsets(i);
            const auto own = [&](const Elements& from, int tensor) {
                return Lanes::parameters(from, at[tensor],
                                         lanes > 1 && walk.strides[tensor][walk.rank - 1] == 1);
            };
            const Floats scales = own(scale, 0);
            const Floats shifts = bias.present() ? own(bias, 1) : Floats{};
            Lanes::store(output, i, Lanes::each([&](int lane) {
                             return (x[lane] - mean) * factor * scales[lane] + shifts[lane];
                         }));
        });
    }
};

/// Divides each line along the middle axis of outer × length × inner by its norm.
struct Normalize {
    int count = 0;
    int length = 0;
    int inner = 0;
    bool euclidean = true;
    Elements input;
    Elements output;

    template <class Team>
    ARENASCOPE_ANYWHERE void operator()(int line, const Team& team) const {
        const int start = line / inner * length * inner + line % inner;
        const auto size = [&](int i) { return fabsf(input.real(start + i * inner)); };
        // Relative to the largest element, so that no square overflows.
        const float largest = fold(team, length, 0, Greater(), size);
        const float unit = largest > 0 && std::isfinite(largest) ? largest : 1;
        const float sum = fold(team, length, 0, Plus(), [&](int i) {
            const float share = size(i) / unit;
            return euclidean ? share * share : share;
        });
        const float norm = sum == 0 ? 1 : euclidean ? sqrtf(sum) : sum;
        for (int i = team.member(); i < length; i += team.size())
            output.setReal(start + i * inner, input.real(start + i * inner) / unit / norm);
    }
};

} // namespace arenascope::cuda
