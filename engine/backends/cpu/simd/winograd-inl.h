// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_WINOGRAD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_WINOGRAD_INL_H
#undef ARENASCOPE_SIMD_WINOGRAD_INL_H
#else
#define ARENASCOPE_SIMD_WINOGRAD_INL_H
#endif

#include "engine/backends/cpu/simd/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

/// F(2, 3) along one axis, at the points 0, 1, −1 and ∞.
struct TwoOutputs {
    static constexpr int kOutputs = 2;
    static constexpr int kSide = 4;
    static constexpr std::array<double, 5> kPoints{0, 1, -1};

    /// The ends are differences, in which a run of huge values cancels.
    static constexpr bool isWatched(int) { return true; }

    HWY_INLINE static void fromInputs(const VectorArray<kSide>& d, VectorArray<kSide>& v) {
        v[0] = hn::Sub(d[2], d[0]);
        v[1] = hn::Add(d[2], d[1]);
        v[2] = hn::Sub(d[2], d[1]);
        v[3] = hn::Sub(d[3], d[1]);
    }
    HWY_INLINE static void toOutputs(const VectorArray<kSide>& m, VectorArray<kOutputs>& y) {
        y[0] = hn::Add(m[0], hn::Add(m[1], m[2]));
        y[1] = hn::Add(m[3], hn::Sub(m[1], m[2]));
    }
};

/// F(4, 3) along one axis, at 0, ±a, ±b and ∞. The usual ±1 and ±2 round several times worse, and
/// save nothing where a multiplication comes free with each addition.
struct FourOutputs {
    static constexpr int kOutputs = 4;
    static constexpr int kSide = 6;
    static constexpr float kA = 0.625F;
    static constexpr float kB = 1.5F;
    static constexpr std::array<double, 5> kPoints{0, kA, -kA, kB, -kB};

    /// Between them, the two ends take in every input.
    static constexpr bool isWatched(int position) { return position == 0 || position == kSide - 1; }

    HWY_INLINE static void fromInputs(const VectorArray<kSide>& d, VectorArray<kSide>& v) {
        const auto pair = [&](float point, float other, Vector& plus, Vector& minus) HWY_ATTR {
            const Vector even = hn::NegMulAdd(splat(other * other), d[2], d[4]);
            const Vector odd = hn::NegMulAdd(splat(other * other), d[1], d[3]);
            plus = hn::MulAdd(splat(point), odd, even);
            minus = hn::NegMulAdd(splat(point), odd, even);
        };
        const auto end = [&](int first) HWY_ATTR {
            return hn::MulAdd(splat(kA * kA * kB * kB), d[first],
                              hn::NegMulAdd(splat(kA * kA + kB * kB), d[first + 2], d[first + 4]));
        };
        v[0] = end(0);
        pair(kA, kB, v[1], v[2]);
        pair(kB, kA, v[3], v[4]);
        v[5] = end(1);
    }
    HWY_INLINE static void toOutputs(const VectorArray<kSide>& m, VectorArray<kOutputs>& y) {
        const Vector evenA = hn::Add(m[1], m[2]);
        const Vector oddA = hn::Sub(m[1], m[2]);
        const Vector evenB = hn::Add(m[3], m[4]);
        const Vector oddB = hn::Sub(m[3], m[4]);
        y[0] = hn::Add(m[0], hn::Add(evenA, evenB));
        y[1] = hn::MulAdd(splat(kA), oddA, hn::Mul(splat(kB), oddB));
        y[2] = hn::MulAdd(splat(kA * kA), evenA, hn::Mul(splat(kB * kB), evenB));
        y[3] = hn::MulAdd(splat(kA * kA * kA), oddA, hn::MulAdd(splat(kB * kB * kB), oddB, m[5]));
    }
};

/// `Axis` down the columns of a tile, and then along its rows.
template <class Axis>
struct WinogradTransforms {
    static constexpr int kOutputs = Axis::kOutputs;
    static constexpr int kSide = Axis::kSide;

    HWY_FLATTEN static bool transformInput(const float* const* pixels, const float* const* probes,
                                           Index channels, float* first, Index positionStride) {
        Vector energy = splat(0);
        forEachVector(0, channels, [&](auto lanes) HWY_ATTR {
            VectorArray<kSide * kSide> half;
            ARENASCOPE_UNROLLED
            for (int x = 0; x < kSide; ++x) {
                VectorArray<kSide> column;
                VectorArray<kSide> result;
                ARENASCOPE_UNROLLED
                for (int y = 0; y < kSide; ++y)
                    column[y] = lanes.load(pixels[y * kSide + x]);
                Axis::fromInputs(column, result);
                ARENASCOPE_UNROLLED
                for (int y = 0; y < kSide; ++y)
                    half[y * kSide + x] = result[y];
            }
            float* position = first;
            ARENASCOPE_UNROLLED
            for (int y = 0; y < kSide; ++y) {
                VectorArray<kSide> row;
                VectorArray<kSide> result;
                ARENASCOPE_UNROLLED
                for (int x = 0; x < kSide; ++x)
                    row[x] = half[y * kSide + x];
                Axis::fromInputs(row, result);
                ARENASCOPE_UNROLLED
                for (int x = 0; x < kSide; ++x, position += positionStride) {
                    WholeVector{lanes.at}.store(result[x], position);
                    if (Axis::isWatched(y) && Axis::isWatched(x))
                        energy = hn::MulAdd(result[x], result[x], energy);
                }
            }
        });
        return isInRange(energy, probes, channels);
    }

    HWY_FLATTEN static void transformOutput(const WinogradTile& shared) {
        const WinogradTile tile = shared; // A copy, which stores to the output cannot change.
        forEachVector(0, tile.channels, [&](auto lanes) HWY_ATTR {
            VectorArray<kOutputs * kSide> half;
            const float* position = tile.sums + lanes.at;
            ARENASCOPE_UNROLLED
            for (int y = 0; y < kSide; ++y) {
                VectorArray<kSide> row;
                VectorArray<kOutputs> result;
                ARENASCOPE_UNROLLED
                for (int x = 0; x < kSide; ++x, position += tile.positionStride)
                    row[x] = loadVector(position);
                Axis::toOutputs(row, result);
                ARENASCOPE_UNROLLED
                for (int x = 0; x < kOutputs; ++x)
                    half[x * kSide + y] = result[x];
            }
            const Vector bias = loadVector(tile.bias + lanes.at);
            ARENASCOPE_UNROLLED
            for (int x = 0; x < kOutputs; ++x) {
                VectorArray<kSide> column;
                VectorArray<kOutputs> result;
                ARENASCOPE_UNROLLED
                for (int y = 0; y < kSide; ++y)
                    column[y] = half[x * kSide + y];
                Axis::toOutputs(column, result);
                if (x < tile.width)
                    finishColumn(tile, lanes, x, bias, result);
            }
        });
        for (Index y = 0; y < tile.height; ++y)
            activateUnlessClamp(shared.output.activation,
                                tile.output.data + y * tile.imageWidth * tile.output.stride,
                                tile.output.stride, tile.width, tile.channels);
    }

    static constexpr WinogradKernel kernel() {
        return {kOutputs, Axis::kPoints, &transformInput, &transformOutput};
    }

private:
    /// An energy is a sum of squares. That of an even tile is about 2¹⁰ times a probe's best lane.
    HWY_INLINE static bool isInRange(Vector energy, const float* const* probes, Index channels) {
        constexpr int kProbes = 4;
        VectorArray<kProbes> probed{splat(0), splat(0), splat(0), splat(0)};
        forEachVector(0, channels, [&](auto lanes) HWY_ATTR {
            ARENASCOPE_UNROLLED
            for (int i = 0; i < kProbes; ++i) {
                const Vector x = lanes.load(probes[i]);
                probed[i] = hn::MulAdd(x, x, probed[i]);
            }
        });
        const Vector least = hn::Mul(hn::SumOfLanes(Floats(), energy), splat(0x1p-20F));
        bool inRange = hn::GetLane(least) < INFINITY;
        ARENASCOPE_UNROLLED
        for (const Vector& probe : probed)
            inRange &= !hn::AllTrue(Floats(), hn::Lt(probe, least));
        return inRange;
    }

    template <class Lanes>
    HWY_INLINE static void finishColumn(const WinogradTile& tile, Lanes lanes, int x, Vector bias,
                                        VectorArray<kOutputs>& sums) {
        const Output& output = tile.output;
        ARENASCOPE_UNROLLED
        for (int y = 0; y < kOutputs; ++y) {
            sums[y] = hn::Add(sums[y], bias);
            if (output.residual != nullptr && y < tile.height)
                sums[y] = hn::Add(sums[y], lanes.load(output.residual + (y * tile.imageWidth + x) *
                                                                            output.residualStride));
        }
        clampInRegisters(output.activation, sums);
        ARENASCOPE_UNROLLED
        for (int y = 0; y < kOutputs; ++y)
            if (y < tile.height)
                lanes.store(sums[y], output.data + (y * tile.imageWidth + x) * output.stride);
    }
};

inline constexpr std::array kWinogradKernels{WinogradTransforms<TwoOutputs>::kernel(),
                                             WinogradTransforms<FourOutputs>::kernel()};

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
