// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_PRODUCT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_PRODUCT_INL_H
#undef ARENASCOPE_SIMD_PRODUCT_INL_H
#else
#define ARENASCOPE_SIMD_PRODUCT_INL_H
#endif

#include "engine/backends/cpu/simd/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

/// Each vector of a panel takes a register for every row, and one for its weights.
inline constexpr int kPanelVectors = (kRegisters - 1) / (kTileRows + 1);
inline constexpr Index kPanelWidth = kPanelVectors * kLanes;

/// What changes from one panel of a strip to the next.
struct PanelOperands {
    const float* weights;
    const float* bias;
    const float* prefetch;
    const float* residual;
    Index residualStride;
    float* output;
    Index outputStride;
};

/// Sums of `Rows` × `Vectors` vectors, held in registers.
template <int Rows, int Vectors>
class Tile {
public:
    static constexpr Index kWidth = Vectors * kLanes;

    HWY_NOINLINE static void multiply(const Strip& strip, const PanelOperands& panel) {
        Tile tile(panel.bias);
        const auto* prefetch = reinterpret_cast<const char*>(panel.prefetch);
        for (const Segment& segment : strip.segments) {
            const float* weights = panel.weights + segment.begin * kWidth;
            if (strip.offsets != nullptr)
                tile.addGathered(segment, strip.offsets, weights);
            else
                tile.addContiguous(segment, weights, prefetch, strip.prefetchStep);
        }
        tile.finish(panel, strip.output.activation);
    }

private:
    using RowPointers = std::array<const float*, kTileRows>;

    HWY_INLINE explicit Tile(const float* bias) {
        ARENASCOPE_UNROLLED
        for (int i = 0; i < Rows * Vectors; ++i)
            sums_[i] = bias != nullptr ? loadVector(bias + i % Vectors * kLanes) : splat(0);
    }

    HWY_INLINE void addOuterProduct(const RowPointers& rows, Index at, const float* weights) {
        VectorArray<Vectors> right;
        ARENASCOPE_UNROLLED
        for (int v = 0; v < Vectors; ++v)
            right[v] = loadVector(weights + v * kLanes);
        ARENASCOPE_UNROLLED
        for (int row = 0; row < Rows; ++row) {
            const Vector left = splat(rows[row][at]);
            ARENASCOPE_UNROLLED
            for (int v = 0; v < Vectors; ++v)
                sums_[row * Vectors + v] = hn::MulAdd(left, right[v], sums_[row * Vectors + v]);
        }
    }

    HWY_INLINE void addContiguous(const Segment& segment, const float* weights,
                                  const char*& prefetch, Index prefetchStep) {
        // Narrow tiles take two steps to pay for the loop. With more, GCC spills a sum.
        constexpr Index kSteps = Vectors <= 2 ? 2 : 1;
        const RowPointers rows = segment.rows;
        Index k = 0;
        for (; k + kSteps <= segment.length; k += kSteps, weights += kSteps * kWidth) {
            prefetchLine(prefetch);
            prefetch += kSteps * prefetchStep;
            ARENASCOPE_UNROLLED
            for (Index step = 0; step < kSteps; ++step)
                addOuterProduct(rows, k + step, weights + step * kWidth);
        }
        if (kSteps > 1 && k < segment.length)
            addOuterProduct(rows, k, weights);
    }

    HWY_INLINE void addGathered(const Segment& segment, const Index* offsets,
                                const float* weights) {
        const RowPointers rows = segment.rows;
        for (Index k = 0; k < segment.length; ++k, weights += kWidth)
            addOuterProduct(rows, offsets[k], weights);
    }

    HWY_INLINE void finish(const PanelOperands& panel, const Activation& activation) {
        if (const float* residual = panel.residual) {
            ARENASCOPE_UNROLLED
            for (int i = 0; i < Rows * Vectors; ++i)
                sums_[i] = hn::Add(sums_[i], loadVector(residual + at(i, panel.residualStride)));
        }
        clampInRegisters(activation, sums_);
        float* const output = panel.output;
        const Index stride = panel.outputStride;
        ARENASCOPE_UNROLLED
        for (int i = 0; i < Rows * Vectors; ++i)
            hn::StoreU(sums_[i], Floats(), output + at(i, stride));
    }

    static constexpr Index at(int sum, Index stride) {
        return sum / Vectors * stride + sum % Vectors * kLanes;
    }

    VectorArray<Rows * Vectors> sums_;
};

using TileFunction = void (*)(const Strip&, const PanelOperands&);

template <int... Sizes>
constexpr auto listTiles(std::integer_sequence<int, Sizes...>) {
    return std::array<TileFunction, sizeof...(Sizes)>{
        &Tile<Sizes / kPanelVectors + 1, Sizes % kPanelVectors + 1>::multiply...};
}

HWY_INLINE TileFunction tileFor(Index rows, Index columns) {
    static constexpr auto kTiles =
        listTiles(std::make_integer_sequence<int, kTileRows * kPanelVectors>());
    return kTiles[(rows - 1) * kPanelVectors + (columns - 1) / kLanes];
}

/// Tiles read and write whole vectors, so a panel that ends inside one goes through a copy.
HWY_NOINLINE inline void multiplyRaggedPanel(const Strip& strip, const PanelOperands& panel,
                                             Index columns) {
    std::array<float, kTileRows * kPanelWidth> copy;
    PanelOperands padded = panel;
    padded.output = copy.data();
    padded.outputStride = padded.residualStride = kPanelWidth;
    if (panel.residual != nullptr) {
        padded.residual = copy.data();
        for (Index row = 0; row < strip.rows; ++row)
            forEachVector(0, columns, [&](auto lanes) HWY_ATTR {
                WholeVector{lanes.at}.store(lanes.load(panel.residual + row * panel.residualStride),
                                            &copy[row * kPanelWidth]);
            });
    }
    tileFor(strip.rows, columns)(strip, padded);
    for (Index row = 0; row < strip.rows; ++row)
        mapRow(&copy[row * kPanelWidth], panel.output + row * panel.outputStride, columns,
               [](Vector v) HWY_ATTR { return v; });
}

/// The next strip's share of a panel. The processor's own prefetcher cannot follow tiles.
HWY_INLINE void prefetchRowsBelow(const float* first, Index stride, Index rows, Index columns) {
    for (Index column = 0; column < columns; column += kCacheLineFloats) {
        ARENASCOPE_UNROLLED
        for (Index row = 0; row < kTileRows; ++row)
            prefetchLine(first + (rows + row) * stride + column);
    }
}

inline void multiplyStrip(const Strip& strip) {
    const Output& output = strip.output;
    for (Index column = 0, offset = 0; column < strip.columns;
         column += kPanelWidth, offset += strip.panelStride) {
        const PanelOperands panel{.weights = strip.weights + offset,
                                  .bias = strip.bias != nullptr ? strip.bias + column : nullptr,
                                  .prefetch = strip.prefetch + offset,
                                  .residual = output.residual != nullptr ? output.residual + column
                                                                         : nullptr,
                                  .residualStride = output.residualStride,
                                  .output = output.data + column,
                                  .outputStride = output.stride};
        const Index columns = std::min(strip.columns - column, kPanelWidth);
        prefetchRowsBelow(panel.output, output.stride, strip.rows, columns);
        if (output.residual != nullptr && output.residual != output.data)
            prefetchRowsBelow(panel.residual, output.residualStride, strip.rows, columns);
        if (columns % kLanes == 0)
            tileFor(strip.rows, columns)(strip, panel);
        else
            multiplyRaggedPanel(strip, panel, columns);
    }
    activateUnlessClamp(output.activation, output.data, output.stride, strip.rows, strip.columns);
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

template <int Rows>
HWY_INLINE void addScaledRows(const float* x, const float* b, Index stride, Index columns,
                              float scale, float* y) {
    VectorArray<Rows> factors;
    ARENASCOPE_UNROLLED
    for (int row = 0; row < Rows; ++row)
        factors[row] = splat(scale * x[row]);
    forEachVector(0, columns, [&](auto lanes) HWY_ATTR {
        Vector sum = lanes.load(y);
        ARENASCOPE_UNROLLED
        for (int row = 0; row < Rows; ++row)
            sum = hn::MulAdd(factors[row], lanes.load(b + row * stride), sum);
        lanes.store(sum, y);
    });
}

HWY_FLATTEN inline void addRowTimesMatrix(const float* x, const float* b, Index stride, Index depth,
                                          Index columns, float scale, float* y) {
    constexpr int kRows = 4;
    Index k = 0;
    for (; k + kRows <= depth; k += kRows)
        addScaledRows<kRows>(x + k, b + k * stride, stride, columns, scale, y);
    for (; k < depth; ++k)
        addScaledRows<1>(x + k, b + k * stride, stride, columns, scale, y);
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

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
