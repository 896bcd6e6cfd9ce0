#pragma once

#include "engine/backends/cuda/kernels/walk.h"
#include "engine/graph/ops/filling.h"

namespace arenascope::cuda {

/// Between two strided tensors, converting if their types differ.
struct Copy {
    int count = 0;
    Walk<2> walk;
    Elements input;
    Elements output;

    ARENASCOPE_ANYWHERE void operator()(int index) const {
        const Row<int, 2> at = walk.offsets(index);
        output.set(at[1], input, at[0]);
    }
};

/// Repeats numbers that the host knows. They travel with the launch, so a capture keeps them.
struct Fill {
    static constexpr int kMostValues = 16;

    int count = 0;
    int period = 1;
    Row<std::int64_t, kMostValues> values{};
    Elements output;

    ARENASCOPE_ANYWHERE void operator()(int index) const {
        output.setWhole(index, values[index % period]);
    }
};

/// In pinned memory, for the host to read once the work is done. If several threads fail, the two
/// fields may be of different ones.
struct IndexFault {
    std::int64_t index = 0;
    std::int64_t extent = -1; ///< Negative while there is no fault.
};

/// From outer × extent × inner to outer × picks × inner.
struct Gather {
    int count = 0;
    int extent = 0;
    Divisor picks;
    Divisor inner;
    Elements input;
    Elements indices;
    Elements output;
    IndexFault* fault = nullptr;

    ARENASCOPE_ANYWHERE void operator()(int index) const {
        const int row = index / inner;
        const std::int64_t picked = indices.whole(row % picks);
        if (picked < -extent || picked >= extent) {
            *fault = {picked, extent};
            return;
        }
        const auto position = static_cast<int>(picked < 0 ? picked + extent : picked);
        output.set(index, input, (row / picks * extent + position) * inner + index % inner);
    }
};

/// Each axis of the output holds a stretch of the input's, and goes on beyond it.
struct Pad {
    struct Axis {
        Divisor extent; ///< The output's.
        int before = 0;
        int kept = 0;
        int stride = 0; ///< The input's.
    };

    int count = 0;
    int rank = 0;
    Row<Axis, Walk<1>::kMostAxes> axes{};
    ops::Pad::Mode mode{};
    Elements input; ///< From the first element that is kept.
    Elements fill;  ///< Absent for zero.
    Elements output;

    ARENASCOPE_ANYWHERE void operator()(int index) const {
        int offset = 0;
        for (int axis = rank - 1, rest = index; axis >= 0; rest = rest / axes[axis--].extent) {
            const int source =
                sourceOf(rest % axes[axis].extent - axes[axis].before, axes[axis].kept);
            if (source < 0) {
                if (fill.present())
                    output.set(index, fill, 0);
                else
                    output.setWhole(index, 0);
                return;
            }
            offset += source * axes[axis].stride;
        }
        output.set(index, input, offset);
    }

    /// Negative for the fill value.
    ARENASCOPE_ANYWHERE int sourceOf(int at, int kept) const {
        using Mode = ops::Pad::Mode;
        if (at >= 0 && at < kept)
            return at;
        if (mode == Mode::Constant)
            return -1;
        if (mode == Mode::Edge || kept == 1)
            return at < 0 ? 0 : kept - 1;
        const std::int64_t period = mode == Mode::Wrap ? kept : 2 * std::int64_t{kept} - 2;
        const std::int64_t phase = (at % period + period) % period;
        return static_cast<int>(phase < kept ? phase : period - phase);
    }
};

/// Resizes the middle axis of outer × from × inner, by a table that the host has worked out.
struct Blend {
    int count = 0;
    int from = 0;
    Divisor to;
    Divisor inner;
    int taps = 0;     ///< For each position. Those that it does not use have a negative source.
    Elements sources; ///< to × taps.
    Elements weights;
    float outside = 0; ///< For a position with no tap.
    Elements input;
    Elements output;

    ARENASCOPE_ANYWHERE void operator()(int index) const {
        const int row = index / inner;
        const int first = row % to * taps;
        float sum = sources.whole(first) < 0 ? outside : 0;
        for (int tap = first; tap < first + taps && sources.whole(tap) >= 0; ++tap) {
            const int source = row / to * from + static_cast<int>(sources.whole(tap));
            sum += weights.real(tap) * input.real(source * inner + index % inner);
        }
        output.setReal(index, sum);
    }
};

} // namespace arenascope::cuda
