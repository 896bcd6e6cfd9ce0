#include "engine/backends/cpu/simd/matrix_product.h"

#include "engine/backends/cpu/simd/prepared_rows.h"

namespace arenascope::simd {

Result<PackedMatrix> PackedMatrix::pack(const MatrixView& b, Index depth, Index columns,
                                        const float* bias, float scale) {
    PackedMatrix packed;
    packed.kernels_ = &activeKernels();
    packed.depth_ = depth;
    packed.columns_ = columns;
    Panels panels{packed.kernels_, depth, columns};
    packed.storage_ = TRY(Buffer::allocate(panels.floats() * sizeof(float)));
    panels.data = packed.storage_.as<float>();

    const Index down = b.transposed ? 1 : b.stride;
    const Index across = b.transposed ? b.stride : 1;
    panels.fill(bias,
                [=](Index k, Index column) { return scale * b.data[k * down + column * across]; });
    return packed;
}

Isa PackedMatrix::isa() const noexcept {
    return kernels_->isa;
}

template <class MakeSource>
void PackedMatrix::multiplyRows(const MakeSource& makeSource, Index rows, const Output& output,
                                ThreadPool& pool) const noexcept {
    const Panels panels{kernels_, depth_, columns_, storage_.as<float>()};
    const BlockGrid blocks(rows, panels, pool.threads());
    const Output target = withStrides(output, columns_);
    pool.forEach(blocks.size(), [&](Index index, int) {
        auto source = makeSource();
        multiplyBlock(source, panels, blocks[index], target);
    });
}

void PackedMatrix::multiply(const float* a, Index rows, Index stride, const Output& output,
                            ThreadPool& pool) const noexcept {
    multiplyRows([&] { return MatrixRows(a, stride); }, rows, output, pool);
}

void PackedMatrix::multiply(const RowPreparation& a, Index rows, const Output& output,
                            ThreadPool& pool) const noexcept {
    multiplyRows([&] { return PreparedRows(a, *kernels_, depth_); }, rows, output, pool);
}

} // namespace arenascope::simd
