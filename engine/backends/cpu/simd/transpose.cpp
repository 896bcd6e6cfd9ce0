#include "engine/backends/cpu/simd/transpose.h"

#include "engine/backends/cpu/simd/code_kernels.h"
#include "engine/backends/cpu/simd/kernels.h"

#include <cstring>

namespace arenascope::simd {
namespace {

template <class T>
void transposeInBlocks(void (*transposeBlock)(const T*, Index, Index, Index, T*, Index),
                       const T* input, Index batch, Index rows, Index columns, T* output,
                       ThreadPool& pool) {
    const Index elements = rows * columns;
    if (batch * elements == 0)
        return;
    if (rows == 1 || columns == 1) {
        std::memcpy(output, input, batch * elements * sizeof(T));
        return;
    }

    // A block stays in the first-level cache, and is longer where the matrix is thin.
    constexpr Index kSide = sizeof(T) == 1 ? 64 : 32;
    const Index blockRows = kSide * std::max<Index>(kSide / columns, 1);
    const Index blockColumns = kSide * std::max<Index>(kSide / rows, 1);
    const Index down = ceilDivide(rows, blockRows);
    const Index across = ceilDivide(columns, blockColumns);
    pool.forRanges(batch * down * across, 8, [&](Index begin, Index end) {
        for (Index block = begin; block < end; ++block) {
            const Index start = block / (down * across) * elements;
            const Index row = block % down * blockRows;
            const Index column = block / down % across * blockColumns;
            transposeBlock(input + start + row * columns + column, columns,
                           std::min(blockRows, rows - row),
                           std::min(blockColumns, columns - column),
                           output + start + column * rows + row, rows);
        }
    });
}

} // namespace

void transpose(const void* input, Index batch, Index rows, Index columns, void* output,
               ThreadPool& pool) noexcept {
    transposeInBlocks(activeKernels().transpose, static_cast<const float*>(input), batch, rows,
                      columns, static_cast<float*>(output), pool);
}

void transposeBytes(const void* input, Index batch, Index rows, Index columns, void* output,
                    ThreadPool& pool) noexcept {
    transposeInBlocks(activeCodeKernels().transpose, static_cast<const Code*>(input), batch, rows,
                      columns, static_cast<Code*>(output), pool);
}

} // namespace arenascope::simd
