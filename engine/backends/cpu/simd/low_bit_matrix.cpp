#include "engine/backends/cpu/simd/low_bit_matrix.h"

#include "engine/backends/cpu/simd/blocked_product.h"
#include "engine/backends/cpu/simd/core_model.h"
#include "engine/backends/cpu/simd/low_bit_kernels.h"

#include <bit>
#include <cstring>

namespace arenascope::simd {
namespace {

/// Elements that take about as long as handing them to another thread.
constexpr Index kLeastShared = Index{1} << 15;

} // namespace

Result<LowBitMatrix> LowBitMatrix::pack(const LowBitWeights& weights) {
    LowBitMatrix packed;
    packed.kernels_ = &activeKernels();
    packed.lowBit_ = &lowBitKernelFor(packed.kernels_->isa, weights.bits);
    packed.depth_ = weights.depth;
    packed.columns_ = weights.columns;
    packed.bits_ = weights.bits;
    packed.blockSize_ = weights.blockSize;
    packed.blocks_ = ceilDivide(weights.depth, weights.blockSize);
    packed.roundsRows_ = weights.roundsRows;

    const Index padded = roundUp(weights.columns, packed.kernels_->panelWidth);
    packed.words_ = TRY(Buffer::allocate(padded * packed.wordsPerColumn() * sizeof(std::uint32_t)));
    packed.scales_ = TRY(Buffer::allocate(padded * packed.blocks_ * sizeof(float)));
    packed.bias_ = TRY(Buffer::allocate(padded * sizeof(float)));
    if (weights.zeroPoints != nullptr)
        packed.zeroPoints_ = TRY(Buffer::allocate(padded * packed.blocks_));
    if (weights.bias != nullptr)
        std::copy_n(weights.bias, weights.columns, packed.bias_.as<float>());
    for (Index column = 0; column < weights.columns; ++column)
        packed.packColumn(weights, column);
    return packed;
}

void LowBitMatrix::packColumn(const LowBitWeights& weights, Index column) {
    static_assert(std::endian::native == std::endian::little, "four bytes are read as one word");
    const Index width = kernels_->panelWidth;
    const auto interleave = [&]<class T>(const void* source, Index count, T* panels) {
        const auto* from = static_cast<const std::byte*>(source) + column * count * sizeof(T);
        T* to = panels + column / width * width * count + column % width;
        for (Index i = 0; i < count; ++i)
            std::memcpy(to + i * width, from + i * sizeof(T), sizeof(T));
    };
    interleave(weights.codes, wordsPerColumn(), words_.as<std::uint32_t>());
    interleave(weights.scales, blocks_, scales_.as<float>());
    if (weights.zeroPoints != nullptr)
        interleave(weights.zeroPoints, blocks_, zeroPoints_.as<std::uint8_t>());
}

std::size_t LowBitMatrix::packedBytes() const noexcept {
    return words_.size() + scales_.size() + zeroPoints_.size() + bias_.size();
}

LowBitPanel LowBitMatrix::panelAt(Index column) const {
    return {.words = words_.as<std::uint32_t>() + column * wordsPerColumn(),
            .scales = scales_.as<float>() + column * blocks_,
            .zeroPoints = zeroPoints_.size() > 0 ? zeroPoints_.as<std::uint8_t>() + column * blocks_
                                                 : nullptr,
            .blocks = blocks_,
            .blockSize = blockSize_};
}

Index LowBitMatrix::unpackedColumns() const {
    const Index width = kernels_->panelWidth;
    const Index cached = coreModel().secondCache / 8 / depth_ / width;
    return std::clamp<Index>(cached, 1, ceilDivide(columns_, width)) * width;
}

Index LowBitMatrix::unpackedFloats() const {
    return Panels{kernels_, depth_, unpackedColumns()}.floats();
}

bool LowBitMatrix::multipliesBytes() const {
    return roundsRows_ && lowBit_->inBytes.multiply != nullptr;
}

Index LowBitMatrix::mostSeparateRows() const {
    return multipliesBytes() ? 16 : 2;
}

LowBitRow LowBitMatrix::preparedRow(float* scratch, Index row) const {
    float* elements = scratch + row * preparedFloats();
    float* perBlock = elements + blocks_ * blockSize_;
    return {elements, perBlock, perBlock + blocks_};
}

std::size_t LowBitMatrix::scratchBytes(Index mostRows, int threads) const noexcept {
    Index floats = std::min(mostRows, mostSeparateRows()) * preparedFloats() + kernels_->panelWidth;
    if (mostRows > mostSeparateRows())
        floats =
            std::max(floats, threads * unpackedFloats() + (roundsRows_ ? mostRows * depth_ : 0));
    return floats * sizeof(float);
}

void LowBitMatrix::multiply(const float* x, Index rows, float* y, std::byte* scratch,
                            ThreadPool& pool) const noexcept {
    if (rows <= mostSeparateRows())
        multiplySeparately(x, rows, y, reinterpret_cast<float*>(scratch), pool);
    else
        multiplyUnpacked(x, rows, y, reinterpret_cast<float*>(scratch), pool);
}

void LowBitMatrix::multiplySeparately(const float* x, Index rows, float* y, float* scratch,
                                      ThreadPool& pool) const noexcept {
    const LowBitRowKernel& kernel = multipliesBytes() ? lowBit_->inBytes : lowBit_->inFloats;
    for (Index row = 0; row < rows; ++row) {
        const LowBitRow prepared = preparedRow(scratch, row);
        const float* source = x + row * depth_;
        if (roundsRows_ && !multipliesBytes()) {
            lowBit_->roundRow(source, depth_, blockSize_, prepared.elements);
            source = prepared.elements;
        }
        kernel.prepare(source, depth_, blockSize_, prepared);
    }

    float* lastSums = scratch + rows * preparedFloats();
    const Index width = kernels_->panelWidth;
    const Index grain = ceilDivide(kLeastShared, width * depth_);
    pool.forRanges(ceilDivide(columns_, width), grain, [&](Index begin, Index end) {
        for (Index column = begin * width; column < end * width; column += width) {
            const LowBitPanel panel = panelAt(column);
            const bool isWhole = column + width <= columns_;
            for (Index row = 0; row < rows; ++row) {
                float* sums = y + row * columns_ + column;
                kernel.multiply(preparedRow(scratch, row), panel, bias_.as<float>() + column,
                                isWhole ? sums : lastSums);
                if (!isWhole)
                    std::copy_n(lastSums, columns_ - column, sums);
            }
        }
    });
}

void LowBitMatrix::multiplyUnpacked(const float* x, Index rows, float* y, float* scratch,
                                    ThreadPool& pool) const noexcept {
    if (roundsRows_) {
        float* rounded = scratch + pool.threads() * unpackedFloats();
        pool.forRanges(rows, ceilDivide(kLeastShared, depth_), [&](Index begin, Index end) {
            for (Index at = begin * depth_; at < end * depth_; at += depth_)
                lowBit_->roundRow(x + at, depth_, blockSize_, rounded + at);
        });
        x = rounded;
    }
    const BlockGrid blocks(rows, {kernels_, depth_, columns_}, pool.threads());
    const Index step = unpackedColumns();
    const Output output = withStrides({.data = y}, columns_);
    pool.forEach(blocks.size(), [&](Index index, int thread) {
        const Block block = blocks[index];
        Panels panels{kernels_, depth_, step, scratch + thread * unpackedFloats()};
        MatrixRows source(x, depth_);
        for (Index first = block.columns.begin; first < block.columns.end; first += step) {
            panels.columns = std::min(step, block.columns.end - first);
            const Index padded = panels.paddedColumns();
            std::copy_n(bias_.as<float>() + first, padded, panels.bias());
            for (Index column = 0; column < padded; column += kernels_->panelWidth)
                lowBit_->unpack(panelAt(first + column), depth_,
                                std::min(kernels_->panelWidth, padded - column),
                                panels.panel(column));
            multiplyBlock(source, panels, {block.rows, {0, panels.columns}},
                          outputFrom(output, 0, first));
        }
    });
}

} // namespace arenascope::simd
