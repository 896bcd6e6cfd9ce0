#pragma once

#include "engine/backends/cpu/simd/isa.h"
#include "engine/core/buffer.h"
#include "engine/core/thread_pool.h"

namespace arenascope::simd {

struct Kernels;
struct LowBitKernel;
struct LowBitPanel;
struct LowBitRow;

/// A matrix of (code − zero point)·scale that someone else owns, stored column by column.
struct LowBitWeights {
    Index depth = 0;
    Index columns = 0;
    int bits = 4;        ///< 2, 4 or 8.
    Index blockSize = 0; ///< A multiple of 16.
    /// Each column is padded to whole blocks. Codes fill a byte from its lowest bits.
    const std::uint8_t* codes = nullptr;
    const float* scales = nullptr; ///< One for each block.
    /// A byte for each block, or null for the middle code.
    const std::uint8_t* zeroPoints = nullptr;
    const float* bias = nullptr; ///< Optional.
    /// Each block of a left-hand row is first rounded to bytes, as ByteScale says.
    bool roundsRows = false;
};

/// The constant right-hand side of a product, whose weights stay a few bits each. Threads may share
/// it.
class LowBitMatrix {
public:
    /// The weights are not needed afterwards.
    static Result<LowBitMatrix> pack(const LowBitWeights& weights);

    std::size_t packedBytes() const noexcept;
    std::size_t scratchBytes(Index mostRows, int threads) const noexcept;

    /// Of dense rows. `y` does not overlap `x`.
    void multiply(const float* x, Index rows, float* y, std::byte* scratch,
                  ThreadPool& pool) const noexcept;

private:
    void packColumn(const LowBitWeights& weights, Index column);
    Index wordsPerColumn() const { return blocks_ * blockSize_ * bits_ / 32; }
    /// The panel that starts at `column`.
    LowBitPanel panelAt(Index column) const;
    /// How many columns a thread holds as floats at once.
    Index unpackedColumns() const;
    Index unpackedFloats() const;
    Index preparedFloats() const { return blocks_ * (blockSize_ + 2); }
    LowBitRow preparedRow(float* scratch, Index row) const;
    bool multipliesBytes() const;
    /// Up to so many rows, unpacking would cost more than decoding the codes again for each row.
    Index mostSeparateRows() const;

    void multiplySeparately(const float* x, Index rows, float* y, float* scratch,
                            ThreadPool& pool) const noexcept;
    void multiplyUnpacked(const float* x, Index rows, float* y, float* scratch,
                          ThreadPool& pool) const noexcept;

    const Kernels* kernels_ = nullptr;
    const LowBitKernel* lowBit_ = nullptr;
    Index depth_ = 0;
    Index columns_ = 0;
    int bits_ = 0;
    Index blockSize_ = 0;
    Index blocks_ = 0;
    bool roundsRows_ = false;
    // All are padded to whole panels with zeros.
    Buffer words_;
    Buffer scales_;
    Buffer zeroPoints_;
    Buffer bias_;
};

} // namespace arenascope::simd
