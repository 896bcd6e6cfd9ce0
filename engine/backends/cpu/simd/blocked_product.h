#pragma once

#include "engine/backends/cpu/simd/kernels.h"
#include "engine/backends/cpu/simd/window.h"

// The product behind matrices and convolutions. The left-hand side is never copied: a RowSource
// points the kernel at it. `multiplyBlock` runs on one thread and takes any part of the output, so
// it can be one stage of a longer task.

namespace arenascope::simd {

/// No strip covers more of the depth than this.
inline constexpr Index kMaxDepthBlock = 256;

/// A right-hand side in the kernels' order: the bias, then one panel of `panelWidth` columns after
/// another, each row-major. The last panel is narrower, and padded to whole vectors with zeros.
struct Panels {
    const Kernels* kernels = nullptr;
    Index depth = 0;
    Index columns = 0;
    float* data = nullptr;
    /// Set if they hold other words than floats.
    void (*multiplyWords)(const Strip&) = nullptr;

    Index paddedColumns() const { return roundUp(columns, kernels->lanes); }
    Index floats() const { return (depth + 1) * paddedColumns(); }
    float* bias() const { return data; }
    /// The panel that starts at `column`.
    float* panel(Index column) const { return data + paddedColumns() + column * depth; }

    /// Writes into zeroed memory. `element(k, column)` gives a weight; `biases` may be null.
    template <class Element>
    void fill(const float* biases, const Element& element) const {
        if (biases != nullptr)
            std::copy_n(biases, columns, bias());
        for (Index first = 0; first < columns; first += kernels->panelWidth) {
            const Index used = std::min(kernels->panelWidth, columns - first);
            const Index width = roundUp(used, kernels->lanes);
            float* row = panel(first);
            for (Index k = 0; k < depth; ++k, row += width)
                for (Index column = 0; column < used; ++column)
                    row[column] = element(k, first + column);
        }
    }
};

/// Knows where the rows of a left-hand side are. One serves one thread.
class RowSource {
public:
    virtual ~RowSource() = default;
    /// Points the strip at `rows`, until the next call. It lowers the strip's repeats to as many as
    /// it can serve by a fixed step.
    virtual void locate(Range rows, Range depth, Strip& strip) noexcept = 0;
};

class MatrixRows final : public RowSource {
public:
    MatrixRows(const float* first, Index stride, bool cached = false)
        : first_(first), stride_(stride), cached_(cached) {}
    void locate(Range rows, Range depth, Strip& strip) noexcept override;

private:
    const float* first_;
    Index stride_;
    bool cached_;
    Segment segment_{};
};

struct Block {
    Range rows;
    Range columns; ///< Starts at a panel.
};

/// Rows cut into strips whose heights differ by at most one, the taller ones first.
struct StripHeights {
    explicit StripHeights(Index rows)
        : count(ceilDivide(rows, kTileRows)), low(rows / count), taller(rows % count) {}

    Index heightOf(Index strip) const { return strip < taller ? low + 1 : low; }
    /// How many strips from this one on have its height.
    Index alikeFrom(Index strip) const { return (strip < taller ? taller : count) - strip; }

    Index count;
    Index low;
    Index taller;
};

/// The bytes by which each of `strips` must move its prefetching at each position of the depth, so
/// that together they fetch a panel `width` wide.
inline Index prefetchStepFor(Index width, Index strips) {
    return ceilDivide(width * Index{sizeof(float)}, strips);
}

/// Computes one block of `output`, whose strides must be spelled out.
void multiplyBlock(RowSource& source, const Panels& panels, const Block& block,
                   const Output& output) noexcept;

/// The same, into an output that starts at the block's first row and column.
void multiplyBlockAt(RowSource& source, const Panels& panels, const Block& block,
                     const Output& corner) noexcept;

/// Cuts the output of a product into blocks for threads to share.
class BlockGrid {
public:
    /// `products` of this size will run in one loop, as the groups of a convolution do.
    BlockGrid(Index rows, const Panels& panels, int threads, Index products = 1);

    Index size() const { return rowParts_ * columnParts_; }
    Block operator[](Index index) const;

private:
    Index rows_;
    Index columns_;
    Index panelWidth_;
    Index rowParts_ = 0;
    Index columnParts_ = 1;
};

} // namespace arenascope::simd
