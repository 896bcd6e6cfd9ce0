// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_PRODUCT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_PRODUCT_INL_H
#undef ARENASCOPE_SIMD_PRODUCT_INL_H
#else
#define ARENASCOPE_SIMD_PRODUCT_INL_H
#endif

#include "engine/backends/cpu/simd/rows-inl.h"
#include "engine/backends/cpu/simd/words.h"

#include <utility>

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

/// Each vector of a panel takes a register for every row, and one for its weights.
inline constexpr int kPanelVectors = (kRegisters - 1) / (kTileRows + 1);
inline constexpr Index kPanelWidth = kPanelVectors * kLanes;
/// A lone row takes several panels at once, or each of its sums would wait for the one before.
inline constexpr int kLoneRowVectors = 8;

/// What changes from one panel of a strip to the next, and from one repeat to the next.
struct PanelOperands {
    const float* weights;
    Index panelStride;
    const float* bias;
    const char* prefetch;
    bool prefetchesRows;
    Index shift; ///< From the rows that the segments point at to those of this repeat.
    const float* residual;
    Index residualStride;
    float* output;
    Index outputStride;
    Index lastLanes; ///< The columns in the last vector.
};

/// A Dot says what the words of a product are, by how it multiplies and adds them. See words.h.
struct FloatDot {
    /// Integers come in whole vectors, and take no activation.
    static constexpr bool kGivesIntegers = false;

    HWY_INLINE static void multiplyAdd(Vector left, Vector right, Vector& sums) {
#if HWY_TARGET == HWY_AVX2
        // Left to choose the form, GCC passes a full tile's sums from register to register.
        asm("vfmadd231ps %2, %1, %0" : "+x"(sums.raw) : "x"(left.raw), "x"(right.raw));
#else
        sums = hn::MulAdd(left, right, sums);
#endif
    }
    /// What a tile's sums are stored as, and how two such are added.
    HWY_INLINE static Vector result(Vector sums) { return sums; }
    HWY_INLINE static Vector add(Vector a, Vector b) { return hn::Add(a, b); }
};

/// Sums of `Rows` × `Vectors` vectors, held in registers.
template <class Dot, int Rows, int Vectors>
class Tile {
public:
    static constexpr Index kWidth = Vectors * kLanes;
    /// From one position of the depth to the next, in the weights.
    static constexpr Index kWeightStep = std::min(kWidth, kPanelWidth);

    HWY_NOINLINE HWY_FLATTEN static void multiply(const Strip& strip, PanelOperands& panel) {
        for (Index repeat = 0; repeat < strip.repeats; ++repeat) {
            prefetchNextStrip(strip, panel);
            Tile tile(panel);
            for (const Segment& segment : strip.segments) {
                const float* weights = panel.weights + segment.begin * kWeightStep;
                if (strip.offsets != nullptr)
                    tile.addGathered(rowsOf(segment, panel.shift), segment.length, strip.offsets,
                                     weights, panel.prefetch, strip.prefetchStep);
                else
                    tile.addContiguous(rowsOf(segment, panel.shift), segment.length, weights,
                                       panel.prefetch, strip.prefetchStep);
            }
            constexpr Index kLast = kWidth - kLanes;
            if (Dot::kGivesIntegers || panel.lastLanes == kLanes)
                tile.finish(panel, strip.output.activation, WholeVector{kLast});
            else
                tile.finish(panel, strip.output.activation, PartialVector{kLast, panel.lastLanes});
            panel.shift += strip.step;
            panel.output += Rows * panel.outputStride;
            if (panel.residual != nullptr)
                panel.residual += Rows * panel.residualStride;
        }
    }

private:
    using RowPointers = std::array<const float*, Rows>;

    HWY_INLINE static RowPointers rowsOf(const Segment& segment, Index shift) {
        RowPointers rows;
        ARENASCOPE_UNROLLED
        for (int row = 0; row < Rows; ++row)
            rows[row] = segment.rows[row] + shift;
        return rows;
    }

    HWY_INLINE static void prefetchTileBelow(const float* first, Index stride) {
        ARENASCOPE_UNROLLED
        for (Index row = Rows; row < Index{2} * Rows; ++row) {
            ARENASCOPE_UNROLLED
            for (Index column = 0; column < kWidth; column += kCacheLineFloats)
                prefetchLine(first + row * stride + column);
        }
    }

    /// The processor's own prefetcher cannot follow tiles, and short rows end before it has begun.
    HWY_INLINE static void prefetchNextStrip(const Strip& strip, const PanelOperands& panel) {
        if (!strip.output.isCached)
            prefetchTileBelow(panel.output, panel.outputStride);
        if (panel.residual != nullptr && panel.residual != panel.output)
            prefetchTileBelow(panel.residual, panel.residualStride);
        if (panel.prefetchesRows)
            for (Index at = strip.step; at < 2 * strip.step; at += kCacheLineFloats)
                prefetchLine(strip.segments.front().rows[0] + panel.shift + at);
    }

    HWY_INLINE explicit Tile(const PanelOperands& panel) : panelStride_(panel.panelStride) {
        const float* bias = panel.bias;
        ARENASCOPE_UNROLLED
        for (int i = 0; i < Rows * Vectors; ++i)
            sums_[i] = bias != nullptr ? loadVector(bias + i % Vectors * kLanes) : splat(0);
    }

    HWY_INLINE void addOuterProduct(const RowPointers& rows, Index at, const float* weights) {
        VectorArray<Vectors> right;
        ARENASCOPE_UNROLLED
        for (int v = 0; v < Vectors; ++v)
            right[v] =
                loadVector(weights + v / kPanelVectors * panelStride_ + v % kPanelVectors * kLanes);
        ARENASCOPE_UNROLLED
        for (int row = 0; row < Rows; ++row) {
            const Vector left = splat(rows[row][at]);
            Vector* sums = &sums_[row * Vectors];
            if constexpr (Vectors == 2 && requires { &Dot::multiplyAddTwo; }) {
                Dot::multiplyAddTwo(left, right, sums);
            } else {
                ARENASCOPE_UNROLLED
                for (int v = 0; v < Vectors; ++v)
                    Dot::multiplyAdd(left, right[v], sums[v]);
            }
        }
    }

    HWY_INLINE void addContiguous(const RowPointers& rows, Index length, const float* weights,
                                  const char*& prefetchFrom, Index prefetchStep) {
        // Narrow tiles take several steps to pay for the loop. Low ones are few, so each must
        // prefetch more often.
        constexpr Index kSteps = Vectors > 2 ? 1 : Rows < 5 ? 2 : 4;
        const char* prefetch = std::exchange(prefetchFrom, prefetchFrom + length * prefetchStep);
        Index k = 0;
        for (; k + kSteps <= length; k += kSteps, weights += kSteps * kWeightStep) {
            prefetchLine(prefetch);
            prefetch += kSteps * prefetchStep;
            ARENASCOPE_UNROLLED
            for (Index step = 0; step < kSteps; ++step)
                addOuterProduct(rows, k + step, weights + step * kWeightStep);
        }
        for (; kSteps > 1 && k < length; ++k, weights += kWeightStep)
            addOuterProduct(rows, k, weights);
    }

    HWY_INLINE void addGathered(const RowPointers& rows, Index length, const Index* offsets,
                                const float* weights, const char*& prefetchFrom,
                                Index prefetchStep) {
        const char* prefetch = std::exchange(prefetchFrom, prefetchFrom + length * prefetchStep);
        for (Index k = 0; k < length; ++k, weights += kWeightStep, prefetch += prefetchStep) {
            prefetchLine(prefetch);
            addOuterProduct(rows, offsets[k], weights);
        }
    }

    /// Calls `visit(sum, row, lanes)` on each sum.
    template <class Last, class Visit>
    HWY_INLINE void forEachSum(Last last, const Visit& visit) {
        ARENASCOPE_UNROLLED
        for (int row = 0; row < Rows; ++row) {
            ARENASCOPE_UNROLLED
            for (int v = 0; v + 1 < Vectors; ++v)
                visit(sums_[row * Vectors + v], row, WholeVector{v * kLanes});
            visit(sums_[row * Vectors + Vectors - 1], row, last);
        }
    }

    template <class Last>
    HWY_INLINE void finish(const PanelOperands& panel, const Activation& activation, Last last) {
        forEachSum(last, [](Vector& sum, Index, auto) HWY_ATTR { sum = Dot::result(sum); });
        if (const float* residual = panel.residual) {
            const Index stride = panel.residualStride;
            forEachSum(last, [=](Vector& sum, Index row, auto lanes) HWY_ATTR {
                sum = Dot::add(sum, lanes.load(residual + row * stride));
            });
        }
        if constexpr (!Dot::kGivesIntegers)
            clampInRegisters(activation, sums_);
        forEachSum(last, [output = panel.output, stride = panel.outputStride](Vector& sum,
                                                                              Index row, auto lanes)
                             HWY_ATTR { lanes.store(sum, output + row * stride); });
    }

    VectorArray<Rows * Vectors> sums_;
    Index panelStride_;
};

using TileFunction = void (*)(const Strip&, PanelOperands&);

template <class Dot, int... Sizes>
constexpr auto listTiles(std::integer_sequence<int, Sizes...>) {
    return std::array<TileFunction, sizeof...(Sizes)>{
        &Tile<Dot, Sizes / kPanelVectors + 1, Sizes % kPanelVectors + 1>::multiply...};
}

template <class Dot>
HWY_INLINE TileFunction tileFor(Index rows, Index columns) {
    static constexpr auto kTiles =
        listTiles<Dot>(std::make_integer_sequence<int, kTileRows * kPanelVectors>());
    return kTiles[(rows - 1) * kPanelVectors + (columns - 1) / kLanes];
}

template <class Dot>
void multiplyStrip(const Strip& strip) {
    const Output& output = strip.output;
    constexpr Index kLoneRowWidth = kLoneRowVectors * kLanes;
    for (Index column = 0; column < strip.columns;) {
        const Index offset = column / kPanelWidth * strip.panelStride;
        PanelOperands panel{.weights = strip.weights + offset,
                            .panelStride = strip.panelStride,
                            .bias = strip.bias != nullptr ? strip.bias + column : nullptr,
                            .prefetch = reinterpret_cast<const char*>(strip.prefetch + offset),
                            .prefetchesRows = strip.prefetchesRows && column == 0,
                            .shift = 0,
                            .residual =
                                output.residual != nullptr ? output.residual + column : nullptr,
                            .residualStride = output.residualStride,
                            .output = output.data + column,
                            .outputStride = output.stride};
        const bool isLoneRow = strip.rows == 1 && strip.columns - column >= kLoneRowWidth;
        const Index columns =
            std::min(strip.columns - column, isLoneRow ? kLoneRowWidth : kPanelWidth);
        panel.lastLanes = (columns - 1) % kLanes + 1;
        if (isLoneRow)
            Tile<Dot, 1, kLoneRowVectors>::multiply(strip, panel);
        else
            tileFor<Dot>(strip.rows, columns)(strip, panel);
        column += columns;
    }
    if constexpr (!Dot::kGivesIntegers)
        activateUnlessClamp(output.activation, output.data, output.stride,
                            strip.repeats * strip.rows, strip.columns);
}

HWY_FLATTEN inline void packPanel(const float* b, Index stride, Index depth, Index columns,
                                  float scale, float* panel) {
    const Index width = roundUp(columns, kLanes);
    for (Index k = 0; k < depth; ++k)
        forEachVector(0, columns, [&](auto lanes) HWY_ATTR {
            WholeVector{lanes.at}.store(hn::Mul(lanes.load(b + k * stride), splat(scale)),
                                        panel + k * width);
        });
}

HWY_FLATTEN inline float dotProduct(const float* a, const float* b, Index count) {
    constexpr int kChains = 4;
    VectorArray<kChains> sums{splat(0), splat(0), splat(0), splat(0)};
    Index at = 0;
    for (; at + kChains * kLanes <= count; at += kChains * kLanes) {
        ARENASCOPE_UNROLLED
        for (int i = 0; i < kChains; ++i)
            sums[i] = hn::MulAdd(loadVector(a + at + i * kLanes), loadVector(b + at + i * kLanes),
                                 sums[i]);
    }
    Vector sum = hn::Add(hn::Add(sums[0], sums[1]), hn::Add(sums[2], sums[3]));
    forEachVector(at, count, [&](auto lanes) HWY_ATTR {
        sum = hn::MulAdd(lanes.load(a), lanes.load(b), sum);
    });
    return sumOfLanes(sum);
}

template <class Dot>
float multiplyInRegisters(Index rounds, float factor) {
    VectorArray<kPeakChains> sums;
    ARENASCOPE_UNROLLED
    for (int i = 0; i < kPeakChains; ++i)
        sums[i] = splat(static_cast<float>(i));
    for (Index round = 0; round < rounds; ++round) {
        ARENASCOPE_UNROLLED
        for (Vector& sum : sums)
            Dot::multiplyAdd(splat(factor), splat(factor), sum);
    }
    ARENASCOPE_UNROLLED
    for (int i = 1; i < kPeakChains; ++i)
        sums[0] = hn::Add(sums[0], sums[i]);
    return sumOfLanes(sums[0]);
}

template <class Dot>
constexpr DotKernel dotKernel(WordFormat format, std::string_view instruction,
                              Extension needs = Extension::None) {
    return {format, instruction, needs, multiplyStrip<Dot>, multiplyInRegisters<Dot>};
}

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
