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

template <int Width, int Stride>
struct DepthwiseLines {
    using Sums = VectorArray<kDepthwisePixels>;
    static constexpr int kInputs = (kDepthwisePixels - 1) * Stride + Width;

    /// Each input is loaded once, and goes to every output whose window holds it.
    template <class Lanes>
    HWY_INLINE static void addLine(Lanes lanes, const float* const* inputs, const float* weights,
                                   Sums& sums) {
        VectorArray<Width> taps;
        ARENASCOPE_UNROLLED
        for (int tap = 0; tap < Width; ++tap)
            taps[tap] = loadVector(weights + tap * kLanes);
        ARENASCOPE_UNROLLED
        for (int column = 0; column < kInputs; ++column) {
            const Vector input = lanes.load(inputs[column]);
            ARENASCOPE_UNROLLED
            for (int pixel = 0; pixel < kDepthwisePixels; ++pixel) {
                const int tap = column - pixel * Stride;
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

    /// The share of a run of `Pixels` pixels that falls to the vector at `channel`.
    template <int Pixels>
    HWY_INLINE static void prefetchShare(const float* run, Index channel) {
        ARENASCOPE_UNROLLED
        for (Index at = 0; at < Pixels * kLanes; at += kCacheLineFloats)
            prefetchLine(run + channel * Pixels + at);
    }

    HWY_FLATTEN static void convolve(const DepthwiseTile& shared) {
        const DepthwiseTile tile = shared; // A copy, which stores to the output cannot change.
        Index offset = 0;
        forEachVector(0, tile.channels, [&](auto lanes) HWY_ATTR {
            ARENASCOPE_UNROLLED
            for (int row = 0; row < Stride; ++row)
                prefetchShare<kDepthwisePixels * Stride>(tile.inputsBelow[row], lanes.at);
            prefetchShare<kDepthwisePixels>(tile.outputBelow, lanes.at);

            Sums sums;
            ARENASCOPE_UNROLLED
            for (Vector& sum : sums)
                sum = loadVector(tile.bias + offset);
            for (Index line = 0; line < tile.lines; ++line)
                addLine(lanes, tile.inputs + line * kInputs,
                        tile.weights + offset + line * Width * kLanes, sums);
            finish(lanes, sums, tile.pixels, tile.output);
            offset += tile.vectorStride;
        });
        activateUnlessClamp(shared.output.activation, tile.output.data, tile.output.stride,
                            tile.pixels, tile.channels);
    }

    static constexpr DepthwiseKernel kernel() { return {Width, Stride, &convolve}; }
};

inline constexpr std::array kDepthwiseKernels{
    DepthwiseLines<1, 1>::kernel(), DepthwiseLines<3, 1>::kernel(), DepthwiseLines<3, 2>::kernel(),
    DepthwiseLines<5, 1>::kernel(), DepthwiseLines<5, 2>::kernel(), DepthwiseLines<7, 1>::kernel()};

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
