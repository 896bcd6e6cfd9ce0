#pragma once

#include "engine/backends/cuda/kernels/elements.h"

namespace arenascope::cuda {

/// How a window moves over three spatial axes. Leading ones that a tensor lacks have an extent
/// of 1.
struct Sweep {
    struct Axis {
        int input = 1;
        int output = 1;
        int kernel = 1;
        int stride = 1;
        int dilation = 1;
        int padBefore = 0;
        int padAfter = 0;
    };

    Row<Axis, 3> axes{};
    bool transposed = false; ///< The window moves over the output, and the input is its positions.

    ARENASCOPE_ANYWHERE int inputs() const { return axes[0].input * axes[1].input * axes[2].input; }
    ARENASCOPE_ANYWHERE int outputs() const {
        return axes[0].output * axes[1].output * axes[2].output;
    }
    ARENASCOPE_ANYWHERE int taps() const {
        return axes[0].kernel * axes[1].kernel * axes[2].kernel;
    }

    ARENASCOPE_ANYWHERE Row<int, 3> positionOf(int output) const {
        const int row = output / axes[2].output;
        return {{row / axes[1].output, row % axes[1].output, output % axes[2].output}};
    }

    /// Negative if the tap meets no element.
    ARENASCOPE_ANYWHERE int sourceOf(const Axis& axis, int position, int tap) const {
        int at = position * axis.stride - axis.padBefore + tap * axis.dilation;
        if (transposed) {
            at = position + axis.padBefore - tap * axis.dilation;
            at = at % axis.stride == 0 ? at / axis.stride : -1;
        }
        return at < axis.input ? at : -1;
    }

    /// Calls `visit(offset in the input's plane, number of the tap)`.
    template <class Visit>
    ARENASCOPE_ANYWHERE void forEachTap(int output, Visit visit) const {
        const Row<int, 3> position = positionOf(output);
        for (int i = 0; i < axes[0].kernel; ++i) {
            const int z = sourceOf(axes[0], position[0], i);
            for (int j = 0; j < axes[1].kernel && z >= 0; ++j) {
                const int y = sourceOf(axes[1], position[1], j);
                for (int k = 0; k < axes[2].kernel && y >= 0; ++k)
                    if (const int x = sourceOf(axes[2], position[2], k); x >= 0)
                        visit((z * axes[1].input + y) * axes[2].input + x,
                              (i * axes[1].kernel + j) * axes[2].kernel + k);
            }
        }
    }
};

struct Pool {
    enum class Kind { Max, Average, AverageWithPadding };

    int count = 0;
    Kind kind{};
    Sweep sweep;
    Elements input;
    Elements output;

    ARENASCOPE_ANYWHERE void operator()(int index) const {
        const int plane = index / sweep.outputs() * sweep.inputs();
        const int place = index % sweep.outputs();
        float result = kind == Kind::Max ? -INFINITY : 0;
        int taps = 0;
        sweep.forEachTap(place, [&](int offset, int) {
            const float x = input.real(plane + offset);
            result = kind == Kind::Max ? fmaxf(result, x) : result + x;
            ++taps;
        });
        if (kind != Kind::Max)
            result /= static_cast<float>(kind == Kind::Average ? taps : paddedTaps(place));
        output.setReal(index, result);
    }

    /// Without those that `ceil_mode` lets overhang the padding.
    ARENASCOPE_ANYWHERE int paddedTaps(int place) const {
        const Row<int, 3> position = sweep.positionOf(place);
        int taps = 1;
        for (int i = 0; i < 3; ++i) {
            const Sweep::Axis& axis = sweep.axes[i];
            const int room =
                axis.padBefore + axis.input + axis.padAfter - position[i] * axis.stride;
            const int fitting = (room + axis.dilation - 1) / axis.dilation;
            taps *= fitting < axis.kernel ? fitting : axis.kernel;
        }
        return taps;
    }
};

/// By the definition, for what cuDNN cannot have planned ahead.
struct Convolve {
    int count = 0;
    int groups = 1;
    int groupInputs = 0; ///< Channels.
    int groupOutputs = 0;
    Sweep sweep;
    Elements input;
    Elements weights;
    Elements output;

    ARENASCOPE_ANYWHERE void operator()(int index) const {
        const int plane = index / sweep.outputs();
        const int own = plane % groupOutputs;
        const int group = plane / groupOutputs % groups;
        float sum = 0;
        for (int channel = 0; channel < groupInputs; ++channel) {
            const int source = (plane / groupOutputs * groupInputs + channel) * sweep.inputs();
            const int filter = sweep.transposed
                                   ? (group * groupInputs + channel) * groupOutputs + own
                                   : (group * groupOutputs + own) * groupInputs + channel;
            sweep.forEachTap(index % sweep.outputs(), [&](int offset, int tap) {
                sum += input.real(source + offset) * weights.real(filter * sweep.taps() + tap);
            });
        }
        output.setReal(index, sum);
    }
};

/// x / (bias + alpha·s)^beta, where s is the mean square of the `size` channels around x.
struct LocalResponse {
    int count = 0;
    int channels = 0;
    int inner = 0;
    int size = 1;
    float alpha = 0;
    float beta = 0;
    float bias = 0;
    Elements input;
    Elements output;

    ARENASCOPE_ANYWHERE void operator()(int index) const {
        const int channel = index / inner % channels;
        const int first = channel - (size - 1) / 2;
        float squares = 0;
        for (int other = first < 0 ? 0 : first; other < channels && other - first < size; ++other) {
            const float x = input.real(index + (other - channel) * inner);
            squares += x * x;
        }
        output.setReal(index, input.real(index) *
                                  powf(bias + alpha / static_cast<float>(size) * squares, -beta));
    }
};

} // namespace arenascope::cuda
