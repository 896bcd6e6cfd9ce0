#pragma once

#include "engine/backends/cuda/kernels/tail.h"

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

        friend auto operator<=>(const Axis&, const Axis&) = default;
    };

    Row<Axis, 3> axes{};
    bool transposed = false; ///< The window moves over the output, and the input is its positions.

    friend auto operator<=>(const Sweep&, const Sweep&) = default;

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
    int lanes = 1;
    Divisor inner; ///< Elements from one pixel to the next: the channels, if they come last.
    Kind kind{};
    Sweep sweep;
    Elements input;
    Elements output;

    ARENASCOPE_ANYWHERE void operator()(int number) const { runInLanes(*this, number * lanes); }

    template <class Lanes>
    ARENASCOPE_ANYWHERE void run(int index) const {
        const int plane = index / inner / sweep.outputs() * sweep.inputs();
        const int place = index / inner % sweep.outputs();
        typename Lanes::Floats result{};
        for (int lane = 0; lane < Lanes::kCount && kind == Kind::Max; ++lane)
            result[lane] = -INFINITY;
        int taps = 0;
        sweep.forEachTap(place, [&](int offset, int) {
            const auto x = Lanes::load(input, (plane + offset) * inner + index % inner);
            for (int lane = 0; lane < Lanes::kCount; ++lane)
                result[lane] =
                    kind == Kind::Max ? fmaxf(result[lane], x[lane]) : result[lane] + x[lane];
            ++taps;
        });
        if (kind == Kind::AverageWithPadding)
            taps = paddedTaps(place);
        for (int lane = 0; lane < Lanes::kCount && kind != Kind::Max; ++lane)
            result[lane] /= static_cast<float>(taps);
        Lanes::store(output, index, result);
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

/// A 2-D convolution with one filter for each channel, and its tail in the same pass.
struct Depthwise {
    int count = 0;
    int lanes = 1;
    Divisor inner; ///< As in Pool.
    Sweep::Axis down;
    Sweep::Axis across;
    Tail tail;
    Elements input;
    Elements weights; ///< taps × channels.
    Elements output;
    Divisor height = down.output;
    Divisor width = across.output;

    ARENASCOPE_ANYWHERE void operator()(int number) const { runInLanes(*this, number * lanes); }

    template <class Lanes>
    ARENASCOPE_ANYWHERE void run(int index) const {
        // With sizes that the compiler knows, the commonest filter's loads are in flight together.
        const bool isCommon = down.kernel == 3 && across.kernel == 3;
        tail.store<Lanes>(output, index,
                          isCommon ? sums<Lanes>(index, 3, 3)
                                   : sums<Lanes>(index, down.kernel, across.kernel));
    }

    template <class Lanes>
    ARENASCOPE_ANYWHERE Lanes::Floats sums(int index, int rows, int columns) const {
        const int row = index / inner / width;
        const int plane = row / height;
        const int top = row % height * down.stride - down.padBefore;
        const int left = index / inner % width * across.stride - across.padBefore;
        const int channel = inner == 1 ? plane % tail.channels : index % inner;
        typename Lanes::Floats sum{};
        for (int i = 0; i < rows; ++i) {
            for (int j = 0; j < columns; ++j) {
                const int y = top + i * down.dilation;
                const int x = left + j * across.dilation;
                typename Lanes::Floats value{};
                if (y >= 0 && y < down.input && x >= 0 && x < across.input)
                    value =
                        Lanes::load(input, ((plane * down.input + y) * across.input + x) * inner +
                                               index % inner);
                const auto weight =
                    Lanes::load(weights, (i * columns + j) * tail.channels + channel);
                for (int lane = 0; lane < Lanes::kCount; ++lane)
                    sum[lane] += value[lane] * weight[lane];
            }
        }
        return sum;
    }
};

/// By the definition, for what cuDNN declines.
struct Convolve {
    int count = 0;
    int groups = 1;
    int groupInputs = 0; ///< Channels.
    int groupOutputs = 0;
    Sweep sweep;
    Elements input;
    Elements weights;
    Elements output;
    bool channelsLast = false; ///< In all three.

    ARENASCOPE_ANYWHERE void operator()(int index) const {
        const int filters = groups * groupOutputs;
        const int image = index / filters / sweep.outputs();
        const int filter = (channelsLast ? index : index / sweep.outputs()) % filters;
        const int place = (channelsLast ? index / filters : index) % sweep.outputs();
        float sum = 0;
        for (int own = 0; own < groupInputs; ++own) {
            const int channel = filter / groupOutputs * groupInputs + own;
            sweep.forEachTap(place, [&](int offset, int tap) {
                const int weight =
                    sweep.transposed
                        ? at(channel, filter % groupOutputs, groupOutputs, tap, sweep.taps())
                        : at(filter, own, groupInputs, tap, sweep.taps());
                sum += weights.real(weight) *
                       input.real(at(image, channel, groups * groupInputs, offset, sweep.inputs()));
            });
        }
        output.setReal(index, sum);
    }

    ARENASCOPE_ANYWHERE int at(int image, int channel, int channels, int pixel, int pixels) const {
        return channelsLast ? (image * pixels + pixel) * channels + channel
                            : (image * channels + channel) * pixels + pixel;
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
