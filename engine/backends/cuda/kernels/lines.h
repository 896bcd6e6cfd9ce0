#pragma once

#include "engine/backends/cuda/kernels/elements.h"
#include "engine/graph/ops/reduction.h"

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

    template <class Team>
    ARENASCOPE_ANYWHERE void operator()(int line, const Team& team) const {
        const int start = line * length;
        const auto meanOf = [&](auto term) {
            return fold(team, length, 0, Plus(), term) / static_cast<float>(length);
        };
        const float mean = meanOf([&](int i) { return input.real(start + i); });
        const auto centred = [&](int i) { return input.real(start + i) - mean; };
        const float factor =
            1 / sqrtf(meanOf([&](int i) { return centred(i) * centred(i); }) + epsilon);
        for (int i = team.member(); i < length; i += team.size()) {
            const Row<int, 2> at = walk.offsets(start + i);
            output.setReal(start + i, centred(i) * factor * scale.real(at[0]) +
                                          (bias.present() ? bias.real(at[1]) : 0));
        }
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
