// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_DEPTHWISE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_DEPTHWISE_INL_H
#undef ARENASCOPE_SIMD_DEPTHWISE_INL_H
#else
#define ARENASCOPE_SIMD_DEPTHWISE_INL_H
#endif

#include "engine/backends/cpu/simd/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

/// A line is a run of `Width` taps that share inputs. With a `Width` of 1, a window's row is
/// several lines, and its stride and dilation may be any. With `Mixes`, each vector holds whole
/// groups of channels, and an output reads each channel of its group.
template <int Width, int Stride, bool Mixes = false>
class DepthwiseLines {
public:
    static constexpr DepthwiseKernel kernel() { return {Width, Stride, Mixes, &convolve}; }

private:
    using Sums = VectorArray<kDepthwisePixels>;
    using Lookup = hn::Vec<hn::RebindToSigned<Floats>>;
    static constexpr int kInputs = (kDepthwisePixels - 1) * Stride + Width;
    static constexpr unsigned kAllInside = (1U << kInputs) - 1;

    HWY_FLATTEN static void convolve(const DepthwiseColumn& shared) {
        const DepthwiseColumn column = shared; // A copy, which stores to the output cannot change.
        const unsigned inside = insideBits(column, 0);
        if (Width > 1 && inside == kAllInside && column.pixels == kDepthwisePixels)
            convolveRows<true>(column, inside, shared.output.activation);
        else
            convolveRows<false>(column, inside, shared.output.activation);
    }

    HWY_INLINE static Index inputStep(const DepthwiseColumn& column) {
        return Width == 1 ? column.window.x.stride : column.window.x.dilation;
    }

    /// A bit for each of a line's inputs that is on the image.
    HWY_INLINE static unsigned insideBits(const DepthwiseColumn& column, Index line) {
        unsigned bits = 0;
        Index x = column.left + line * column.window.x.dilation;
        for (int input = 0; input < kInputs; ++input, x += inputStep(column))
            bits |= x >= 0 && x < column.size.width ? 1U << input : 0;
        return bits;
    }

    /// For each lane, the lane that has this channel of its group.
    HWY_INLINE static Lookup channelOfEachGroup(const DepthwiseColumn& column, Index channel) {
        const hn::RebindToSigned<Floats> integers;
        const auto groupBits = static_cast<std::int32_t>(-column.groupChannels);
        return hn::Add(hn::And(hn::Iota(integers, 0), hn::Set(integers, groupBits)),
                       hn::Set(integers, static_cast<std::int32_t>(channel)));
    }

    HWY_INLINE static Index linesInRow(const DepthwiseColumn& column) {
        return Mixes ? column.groupChannels : Width == 1 ? column.window.x.size : 1;
    }

    /// One row of the window.
    template <bool Whole, class Lanes>
    HWY_INLINE static void addRow(Lanes lanes, const DepthwiseColumn& column, Index row,
                                  unsigned inside, const float* weights, Sums& sums) {
        const Index step = inputStep(column) * column.pixelStride;
        for (Index line = 0; line < linesInRow(column); ++line, weights += Width * kLanes) {
            const Index across = Width == 1 ? line * column.window.x.dilation : 0;
            addLine(lanes, column.image, row + across * column.pixelStride, step,
                    Whole         ? kAllInside
                    : across == 0 ? inside
                                  : insideBits(column, line),
                    weights, channelOfEachGroup(column, line), sums);
        }
    }

    template <bool Whole>
    HWY_INLINE static void convolveRows(const DepthwiseColumn& column, unsigned inside,
                                        const Activation& activation) {
        const WindowAxis& down = column.window.y;
        const Index rowStride = column.size.width * column.pixelStride;
        const Index step = inputStep(column) * column.pixelStride;
        const Index lines = linesInRow(column);
        Output output = column.output;
        for (Index y = column.rows.begin; y < column.rows.end; ++y) {
            const Range taps = down.tapsInside(down.origin(y), column.size.height);
            const Index corner = (down.origin(y) + taps.begin * down.dilation) * rowStride +
                                 column.left * column.pixelStride;
            const float* packed = column.packed;
            forEachVector(0, column.channels, [&](auto lanes) HWY_ATTR {
                Sums sums;
                ARENASCOPE_UNROLLED
                for (Vector& sum : sums)
                    sum = loadVector(packed);
                const float* weights = packed + (1 + taps.begin * lines * Width) * kLanes;
                Index row = corner;
                for (Index tap = taps.begin; tap < taps.end; ++tap) {
                    addRow<Whole>(lanes, column, row, inside, weights, sums);
                    weights += lines * Width * kLanes;
                    row += down.dilation * rowStride;
                }
                for (int below = 0; below < Stride && !column.inputIsCached; ++below)
                    prefetchPixels<kDepthwisePixels * Stride>(
                        column.image + row + below * rowStride + lanes.at, step);
                if (!output.isCached)
                    prefetchPixels<kDepthwisePixels>(
                        output.data + column.outputRowStride + lanes.at, output.stride);
                finish(lanes, sums, Whole ? kDepthwisePixels : column.pixels, output);
                packed += column.vectorStride;
            });
            activateUnlessClamp(activation, output.data, output.stride, column.pixels,
                                column.channels);
            output.data += column.outputRowStride;
            if (output.residual != nullptr)
                output.residual += column.residualRowStride;
        }
    }

    /// Each input is loaded once, and goes to every output whose window holds it.
    template <class Lanes>
    HWY_INLINE static void addLine(Lanes lanes, const float* image, Index at, Index step,
                                   unsigned inside, const float* weights, Lookup channels,
                                   Sums& sums) {
        VectorArray<Width> taps;
        ARENASCOPE_UNROLLED
        for (int tap = 0; tap < Width; ++tap)
            taps[tap] = loadVector(weights + tap * kLanes);
        ARENASCOPE_UNROLLED
        for (int x = 0; x < kInputs; ++x, at += step) {
            if ((inside >> x & 1U) == 0) [[unlikely]]
                continue;
            Vector input = lanes.load(image + at);
            if constexpr (Mixes)
                input = hn::TableLookupLanes(input, hn::IndicesFromVec(Floats(), channels));
            keepInRegister(input);
            ARENASCOPE_UNROLLED
            for (int pixel = 0; pixel < kDepthwisePixels; ++pixel) {
                const int tap = x - pixel * Stride;
                if (tap >= 0 && tap < Width)
                    sums[pixel] = hn::MulAdd(input, taps[tap], sums[pixel]);
            }
        }
    }

    template <class Lanes>
    HWY_INLINE static void finish(Lanes lanes, Sums& sums, Index pixels, const Output& output) {
        if (output.residual != nullptr) {
            ARENASCOPE_UNROLLED
            for (int pixel = 0; pixel < kDepthwisePixels; ++pixel)
                if (pixel < pixels)
                    sums[pixel] = hn::Add(
                        sums[pixel], lanes.load(output.residual + pixel * output.residualStride));
        }
        clampInRegisters(output.activation, sums);
        ARENASCOPE_UNROLLED
        for (int pixel = 0; pixel < kDepthwisePixels; ++pixel)
            if (pixel < pixels)
                lanes.store(sums[pixel], output.data + pixel * output.stride);
    }

    template <int Pixels>
    HWY_INLINE static void prefetchPixels(const float* first, Index step) {
        ARENASCOPE_UNROLLED
        for (int pixel = 0; pixel < Pixels; ++pixel, first += step)
            prefetchLine(first);
    }
};

inline constexpr std::array kDepthwiseKernels{
    DepthwiseLines<1, 1>::kernel(),       DepthwiseLines<3, 1>::kernel(),
    DepthwiseLines<3, 2>::kernel(),       DepthwiseLines<5, 1>::kernel(),
    DepthwiseLines<5, 2>::kernel(),       DepthwiseLines<7, 1>::kernel(),
    DepthwiseLines<3, 1, true>::kernel(), DepthwiseLines<3, 2, true>::kernel()};

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
