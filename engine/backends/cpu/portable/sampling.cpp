#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/product.h"
#include "engine/backends/cpu/portable/stencil.h"
#include "engine/backends/cpu/portable/windows.h"

namespace arenascope::cpu {
namespace {

using ops::DeformConv;
using ops::RoiAlign;

template <class T>
RunStatus runGridSample(const ops::GridSample& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const TensorView& y = context.output();
    const Shape image = spatialOf(x);
    const int axes = image.rank();
    const Index channels = x.shape[1];
    const Index plane = image.elements();
    const Index area = spatialOf(y).elements();
    context.pool.forRanges(y.shape[0] * area, grainOf(16 * channels), [&](Index point, Index end) {
        for (; point < end; ++point) {
            Stencil stencil;
            for (int axis = 0; axis < axes; ++axis) {
                // In T, so that a tie between two nearest elements stays one.
                const T given = context.input(1).numberAt((point + 1) * axes - 1 - axis);
                const auto extent = static_cast<T>(image[axis]);
                const T coordinate = op.alignCorners ? (given + 1) / 2 * (extent - 1)
                                                     : ((given + 1) * extent - 1) / 2;
                stencil.addAxis(coordinate, image[axis], op.mode, op.padding, op.alignCorners);
            }
            const Index first = point / area * channels;
            for (Index channel = first; channel < first + channels; ++channel)
                y.as<T>()[channel * area + point % area] =
                    stencil.apply(x.as<T>() + channel * plane);
        }
    });
    return {};
}

Result<Kernel> makeGridSample(const ops::GridSample& op, const Site& site) {
    if (op.mode == Stencil::Mode::Cubic && site.input(0).rank() > 5)
        return unsupported("cubic sampling is supported on up to three axes");
    return site.forType<FloatTypes>(0, [&]<class T> { return kernelOf(op, runGridSample<T>); });
}

RunStatus checkRegionImage(Index region, Index image, const TensorView& data) {
    if (image < 0 || image >= data.shape[0])
        return runFailure("region {} is in image {}, but there are {}", region, image,
                          data.shape[0]);
    return {};
}

/// One axis of a region, cut into bins with evenly spaced samples.
template <class T>
struct SampledSide {
    SampledSide(const RoiAlign& op, T from, T to, Index bins) {
        const bool centred = op.coordinates == RoiAlign::Coordinates::HalfPixel;
        const T shift = centred ? 0.5 : 0;
        start = from * op.spatialScale - shift;
        const T length = to * op.spatialScale - shift - start;
        binLength = (centred ? length : std::max<T>(length, 1)) / static_cast<T>(bins);
        samples = op.samplingRatio > 0 ? op.samplingRatio
                                       : std::max<Index>(fromReal<Index>(std::ceil(binLength)), 0);
    }

    /// Within a pixel of the image a sample takes the border's value, and beyond it zero.
    void addTo(Stencil& stencil, Index bin, Index sample, Index extent) const {
        const T at = start + static_cast<T>(bin) * binLength +
                     (static_cast<T>(sample) + T{0.5}) * binLength / static_cast<T>(samples);
        const auto end = static_cast<T>(extent);
        stencil.addAxis(at < -1 || at > end ? at : std::min(std::max<T>(at, 0), end - 1), extent);
    }

    T start;
    T binLength;
    Index samples;
};

/// ONNX's max mode takes the largest of the four weighted corners, not their sum.
template <class T>
T largestWeighted(const Stencil& stencil, const T* plane) {
    T best = stencil.taps().size() < 4 ? 0 : kLowest<T>;
    for (const Stencil::Tap& tap : stencil.taps())
        best = std::max(best, static_cast<T>(tap.weight * plane[tap.offset]));
    return best;
}

template <class T>
RunStatus runRoiAlign(const RoiAlign& op, const RunContext& context) {
    constexpr Index kMostSamples = 4096;
    const TensorView& x = context.input(0);
    const TensorView& y = context.output();
    const auto sidesOf = [&](Index region) {
        const T* corners = context.input(1).as<T>() + 4 * region;
        return std::pair(SampledSide(op, corners[1], corners[3], op.outputHeight),
                         SampledSide(op, corners[0], corners[2], op.outputWidth));
    };
    for (Index region = 0; region < y.shape[0]; ++region) {
        TRY(checkRegionImage(region, context.input(2).integerAt(region), x));
        if (const auto [rows, columns] = sidesOf(region);
            std::max(rows.samples, columns.samples) > kMostSamples)
            return runFailure("region {} needs over {} samples across a bin", region, kMostSamples);
    }

    const Index channels = x.shape[1];
    const Index plane = spatialOf(x).elements();
    const Index bins = op.outputHeight * op.outputWidth;
    const bool averages = op.mode == RoiAlign::Mode::Average;
    context.pool.forEach(y.shape[0], [&](Index region, int) {
        const auto [rows, columns] = sidesOf(region);
        const Index samples = rows.samples * columns.samples;
        const T* planes = x.as<T>() + context.input(2).integerAt(region) * channels * plane;
        T* results = y.as<T>() + region * channels * bins;
        std::fill_n(results, channels * bins, averages || samples == 0 ? 0 : kLowest<T>);
        for (Index i = 0; i < bins * samples; ++i) {
            const Index bin = i / samples;
            Stencil stencil(averages ? 1 / static_cast<double>(samples) : 1);
            rows.addTo(stencil, bin / op.outputWidth, i % samples / columns.samples, x.shape[2]);
            columns.addTo(stencil, bin % op.outputWidth, i % columns.samples, x.shape[3]);
            for (Index channel = 0; channel < channels; ++channel) {
                T& result = results[channel * bins + bin];
                const T* from = planes + channel * plane;
                result = averages ? result + stencil.apply(from)
                                  : std::max(result, largestWeighted(stencil, from));
            }
        }
    });
    return {};
}

Result<Kernel> makeRoiAlign(const RoiAlign& op, const Site& site) {
    return site.forType<FloatTypes>(0, [&]<class T> { return kernelOf(op, runRoiAlign<T>); });
}

/// The first pixel of a bin along one axis, and the one past its last. `from` and `to` are scaled.
std::pair<Index, Index> pooledPixels(float from, float to, Index bin, Index bins, Index extent) {
    const float start = std::round(from);
    const float binLength = std::max(std::round(to) - start + 1, 1.F) / static_cast<float>(bins);
    const auto pixel = [&](float offset) {
        return std::clamp<Index>(fromReal<Index>(start + offset), 0, extent);
    };
    return {pixel(std::floor(static_cast<float>(bin) * binLength)),
            pixel(std::ceil(static_cast<float>(bin + 1) * binLength))};
}

template <class T>
RunStatus runMaxRoiPool(const ops::MaxRoiPool& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const TensorView& y = context.output();
    const TensorView& regions = context.input(1);
    for (Index region = 0; region < y.shape[0]; ++region)
        TRY(checkRegionImage(region, regions.integerAt(5 * region), x));

    const Index channels = x.shape[1];
    const Index bins = spatialOf(y).elements();
    context.pool.forEach(y.shape[0] * channels, [&](Index task, int) {
        const Index first = task / channels * 5;
        const auto corner = [&](Index at) {
            return static_cast<float>(regions.as<T>()[first + at]) * op.spatialScale;
        };
        const T* plane = x.as<T>() + (regions.integerAt(first) * channels + task % channels) *
                                         spatialOf(x).elements();
        for (Index bin = 0; bin < bins; ++bin) {
            const auto [top, bottom] =
                pooledPixels(corner(2), corner(4), bin / y.shape[3], y.shape[2], x.shape[2]);
            const auto [left, right] =
                pooledPixels(corner(1), corner(3), bin % y.shape[3], y.shape[3], x.shape[3]);
            T best = top < bottom && left < right ? kLowest<T> : 0;
            for (Index row = top; row < bottom; ++row)
                for (Index column = left; column < right; ++column)
                    best = std::max(best, plane[row * x.shape[3] + column]);
            y.as<T>()[task * bins + bin] = best;
        }
    });
    return {};
}

Result<Kernel> makeMaxRoiPool(const ops::MaxRoiPool& op, const Site& site) {
    return site.forType<FloatTypes>(0, [&]<class T> { return kernelOf(op, runMaxRoiPool<T>); });
}

/// Output positions that are sampled at a time, so that scratch does not grow with the image.
constexpr Index kDeformedPositions = 64;

template <class T>
std::size_t deformedBytes(const DeformConv& op, const Shape& weights) {
    return scratchFor<T>(op.conv.group * weights.elements(1, weights.rank()) * kDeformedPositions);
}

/// Writes what one output position reads, for each channel and tap.
template <class T>
void sampleDeformedWindow(const DeformConv& op, const ops::WindowGeometry& geometry,
                          const RunContext& context, Index image, Index position, T* samples) {
    const TensorView& x = context.input(DeformConv::Data);
    const T* mask = context.input(DeformConv::Mask).as<T>();
    const int axes = geometry.input.rank();
    const Index taps = geometry.kernel.elements();
    const Index plane = geometry.input.elements();
    const Index area = geometry.output.elements();
    const Index channels = x.shape[1] / op.offsetGroup;
    const Shape output = positionOf(position, geometry.output);
    Shape tap = Shape::filled(axes, 0);
    for (Index i = 0; i < op.offsetGroup * taps; ++i, advance(tap, geometry.kernel)) {
        const Index row = image * op.offsetGroup * taps + i;
        const T* offsets =
            context.input(DeformConv::Offsets).as<T>() + row * axes * area + position;
        Stencil stencil(mask != nullptr ? mask[row * area + position] : 1);
        for (int axis = 0; axis < axes; ++axis)
            stencil.addAxis(
                static_cast<double>(tapPosition(geometry, axis, output[axis], tap[axis])) +
                    offsets[axis * area],
                geometry.input[axis]);
        for (Index channel = i / taps * channels; channel < (i / taps + 1) * channels; ++channel)
            samples[channel * taps + i % taps] =
                stencil.apply(x.as<T>() + (image * x.shape[1] + channel) * plane);
    }
}

template <class T>
RunStatus runDeformConv(const DeformConv& op, const RunContext& context, ProductLibrary library) {
    const TensorView& w = context.input(DeformConv::Weights);
    const TensorView& y = context.output();
    const T* bias = context.input(DeformConv::Bias).as<T>();
    const ops::WindowGeometry geometry =
        op.conv.window.at(spatialOf(context.input(DeformConv::Data)), spatialOf(y), spatialOf(w));
    const Index filters = w.shape[0] / op.conv.group;
    const Index depth = w.shape.elements(1, w.rank());
    const Index window = op.conv.group * depth;
    const Index area = geometry.output.elements();
    const Index tiles = ceilDivide(area, kDeformedPositions);

    context.pool.forEach(y.shape[0] * tiles, [&](Index task, int thread) {
        const Index image = task / tiles;
        const Index first = task % tiles * kDeformedPositions;
        const Index positions = std::min(kDeformedPositions, area - first);
        T* samples = reinterpret_cast<T*>(context.scratch + thread * deformedBytes<T>(op, w.shape));
        for (Index i = 0; i < positions; ++i)
            sampleDeformedWindow(op, geometry, context, image, first + i, samples + i * window);

        T* results = y.as<T>() + image * w.shape[0] * area + first;
        for (Index filter = 0; filter < w.shape[0]; ++filter)
            std::fill_n(results + filter * area, positions, bias ? bias[filter] : T{0});
        for (Index group = 0; group < op.conv.group; ++group) {
            const Matrix<T> weights{w.as<T>() + group * filters * depth, depth};
            const Matrix<T> windows{samples + group * depth, window, true};
            multiply(Product<T>{filters, positions, depth, weights, windows,
                                results + group * filters * area, area, 1, 1},
                     library);
        }
    });
    return {};
}

Result<Kernel> makeDeformConv(const DeformConv& op, const Site& site) {
    const Shape weights = largest(site.input(DeformConv::Weights).shape);
    return site.forType<FloatTypes>(0, [&]<class T> {
        return Kernel{.run =
                          [op, library = site.library](const RunContext& context) {
                              return runDeformConv<T>(op, context, library);
                          },
                      .name = productKernelName("deformed im2col", site),
                      .scratchBytes = site.threads * deformedBytes<T>(op, weights)};
    });
}

} // namespace

void addSamplingKernels(KernelTable& table) {
    table.add(makeGridSample);
    table.add(makeRoiAlign);
    table.add(makeMaxRoiPool);
    table.add(makeDeformConv);
}

} // namespace arenascope::cpu
