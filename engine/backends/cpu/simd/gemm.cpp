#include "engine/backends/cpu/simd/kernels.h"
#include "engine/backends/cpu/simd/matrix_product.h"
#include "engine/backends/cpu/simd/window.h"

namespace arenascope::simd {
namespace {

/// One panel of B is packed at a time, on the stack, where it stays in the first-level cache.
constexpr Index kGemmPanelFloats = 4096;
constexpr Index kGemmMaxDepth = 256;
/// Rows of A that pass over one packed panel; they stay in the second-level cache for the next.
constexpr Index kGemmRows = 32 * kTileRows;

struct GemmOperands {
    const Kernels& kernels;
    float alpha;
    MatrixView a;
    MatrixView b;
};

void packGemmPanel(const GemmOperands& gemm, Range depth, Range columns, float* panel) {
    const Kernels& kernels = gemm.kernels;
    const MatrixView& b = gemm.b;
    if (!b.transposed) {
        kernels.packPanel(b.data + depth.begin * b.stride + columns.begin, b.stride, depth.size(),
                          columns.size(), gemm.alpha, panel);
        return;
    }
    const Index width = roundUp(columns.size(), kernels.lanes);
    kernels.transpose(b.data + columns.begin * b.stride + depth.begin, b.stride, columns.size(),
                      depth.size(), panel, width);
    if (gemm.alpha != 1 || width != columns.size())
        kernels.packPanel(panel, width, depth.size(), columns.size(), gemm.alpha, panel);
}

void multiplyGemmPass(const GemmOperands& gemm, Range allRows, Range depth, Index n,
                      const Output& output) {
    alignas(kAlignment) std::array<float, kGemmPanelFloats> panel;
    std::array<Index, kGemmMaxDepth> offsets;
    const Index down = gemm.a.transposed ? 1 : gemm.a.stride;
    const Index across = gemm.a.transposed ? gemm.a.stride : 1;
    Segment segment{.begin = 0, .length = depth.size()};
    Strip strip{.segments = {&segment, 1}, .weights = panel.data(), .prefetch = panel.data()};
    if (gemm.a.transposed) {
        for (Index k = 0; k < depth.size(); ++k)
            offsets[k] = k * across;
        strip.offsets = offsets.data();
    }

    const Index strips = ceilDivide(allRows.size(), kTileRows);
    for (Index column = 0; column < n; column += gemm.kernels.panelWidth) {
        strip.columns = std::min(gemm.kernels.panelWidth, n - column);
        packGemmPanel(gemm, depth, {column, column + strip.columns}, panel.data());
        for (Index index = 0; index < strips; ++index) {
            const Range rows = allRows.part(index, strips);
            for (Index row = 0; row < rows.size(); ++row)
                segment.rows[row] = gemm.a.data + (rows.begin + row) * down + depth.begin * across;
            strip.rows = rows.size();
            strip.output = outputFrom(output, rows.begin, column);
            gemm.kernels.multiplyStrip(strip);
        }
    }
}

/// c += alpha·a·B for one row, which reads B where it is.
void addRowProduct(const GemmOperands& gemm, const float* a, Index n, Index k, float* c) {
    const MatrixView& b = gemm.b;
    (b.transposed ? gemm.kernels.addRowTimesTransposed
                  : gemm.kernels.addRowTimesMatrix)(a, b.data, b.stride, k, n, gemm.alpha, c);
}

} // namespace

void gemm(Index m, Index n, Index k, float alpha, const MatrixView& a, const MatrixView& b,
          float beta, float* c, Index cStride) noexcept {
    if (m == 0 || n == 0)
        return;
    const GemmOperands operands{activeKernels(), alpha, a, b};
    const Kernels& kernels = operands.kernels;
    // With so few rows, packing B would cost more than the product.
    const bool rowByRow = k == 0 || (m <= 3 && !a.transposed);
    for (Index row = 0; row < m; ++row) {
        float* values = c + row * cStride;
        if (beta != 0 && beta != 1)
            kernels.combineRowWithScalar(Arithmetic::Multiply, values, beta, values, n);
        else if (beta == 0 && rowByRow)
            std::fill_n(values, n, 0.0F);
        if (rowByRow && k > 0)
            addRowProduct(operands, a.data + row * a.stride, n, k, values);
    }
    if (rowByRow)
        return;

    const Output accumulating{c, cStride, c, cStride};
    const Output first = beta != 0 ? accumulating : Output{c, cStride};
    const Index passes =
        ceilDivide(k, std::min(kGemmPanelFloats / kernels.panelWidth, kGemmMaxDepth));
    const Index rowParts = ceilDivide(m, kGemmRows);
    for (Index part = 0; part < rowParts; ++part)
        for (Index pass = 0; pass < passes; ++pass)
            multiplyGemmPass(operands, Range{0, m}.part(part, rowParts),
                             Range{0, k}.part(pass, passes), n, pass == 0 ? first : accumulating);
}

} // namespace arenascope::simd
