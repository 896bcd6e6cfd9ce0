#include "engine/backends/cpu/simd/blocked_product.h"

#include "engine/backends/cpu/simd/core_model.h"

namespace arenascope::simd {
namespace {

/// The weights that every strip of a block passes over before the next ones are touched.
struct WeightBlocking {
    Index depth;
    Index columns;
};

/// A pass is small, since nothing has prefetched the first one's weights, and the rest must share
/// the second-level cache with those being prefetched and with the rows.
WeightBlocking blockWeights(const Panels& panels, Index rows) {
    constexpr Index kDepthStep = 16;
    const Index passFloats = std::min<Index>(coreModel().secondCache / 8, 32 << 10);
    const Index whole = std::max<Index>(panels.depth, 1);
    const Index depth = roundUp(ceilDivide(whole, ceilDivide(whole, kMaxDepthBlock)), kDepthStep);
    const Index width = panels.kernels->panelWidth;
    // A lone row only waits for memory, which is fastest when a few panels are read to their ends.
    constexpr Index kLoneRowPanels = 4;
    if (rows == 1)
        return {depth, kLoneRowPanels * width};
    return {depth, std::max<Index>(passFloats / depth / width, 1) * width};
}

/// The first pass over the depth adds the residual, later ones add what is there, and the last
/// activates. So the residual may be the output.
Output outputOfPass(Output output, Range depth, Index wholeDepth) {
    if (depth.begin > 0) {
        output.residual = output.data;
        output.residualStride = output.stride;
        output.isCached = true;
    }
    if (depth.end < wholeDepth)
        output.activation = {};
    return output;
}

/// Where the pass after this one starts to read.
const float* weightsAfter(const Panels& panels, Range columns, Range depth) {
    if (depth.end < panels.depth)
        return panels.panel(columns.begin) + depth.end * panels.kernels->panelWidth;
    return panels.panel(columns.end < panels.columns ? columns.end : 0);
}

/// `output` starts at the block.
void multiplyPass(RowSource& source, const Panels& panels, const Block& block, Range depth,
                  const Output& output) {
    const StripHeights strips(block.rows.size());
    const Index width = panels.kernels->panelWidth;
    // What a run of strips reads and writes stays in the first-level cache, for the next panel and
    // for the activation.
    const Index longestRun = std::max<Index>(
        coreModel().firstCache / 2 / (kTileRows * (depth.size() + block.columns.size())), 1);

    const auto multiplyStrip =
        panels.multiplyWords != nullptr ? panels.multiplyWords : panels.kernels->multiplyStrip;
    // Each strip fetches its share of the next weights, so that memory works while we compute. A
    // lone row computes too little to hide anything.
    Strip strip{.columns = block.columns.size(),
                .weights = panels.panel(block.columns.begin),
                .panelStride = panels.depth * width,
                .bias = depth.begin == 0 ? panels.bias() + block.columns.begin : nullptr,
                .output = output,
                .prefetch = weightsAfter(panels, block.columns, depth),
                .prefetchStep = block.rows.size() > 1 ? prefetchStepFor(width, strips.count) : 0};
    for (Index index = 0, row = block.rows.begin; index < strips.count; index += strip.repeats) {
        strip.rows = strips.heightOf(index);
        strip.repeats = std::min(strips.alikeFrom(index), longestRun);
        if (depth.size() > 0)
            source.locate({row, row + strip.rows}, depth, strip);
        multiplyStrip(strip);

        const Index done = strip.repeats * strip.rows;
        row += done;
        strip.output.data += done * output.stride;
        if (output.residual != nullptr)
            strip.output.residual += done * output.residualStride;
        strip.prefetch += strip.repeats * depth.size() * strip.prefetchStep / Index{sizeof(float)};
    }
}

} // namespace

void MatrixRows::locate(Range rows, Range depth, Strip& strip) noexcept {
    for (Index row = 0; row < rows.size(); ++row)
        segment_.rows[row] = first_ + (rows.begin + row) * stride_ + depth.begin;
    segment_.begin = depth.begin;
    segment_.length = depth.size();
    strip.segments = {&segment_, 1};
    strip.step = rows.size() * stride_;
    constexpr Index kShortRow = 256;
    strip.prefetchesRows = !cached_ && stride_ <= kShortRow;
}

void multiplyBlock(RowSource& source, const Panels& panels, const Block& block,
                   const Output& output) noexcept {
    multiplyBlockAt(source, panels, block,
                    outputFrom(output, block.rows.begin, block.columns.begin));
}

void multiplyBlockAt(RowSource& source, const Panels& panels, const Block& block,
                     const Output& corner) noexcept {
    const WeightBlocking blocking = blockWeights(panels, block.rows.size());
    for (Index column = block.columns.begin; column < block.columns.end;
         column += blocking.columns) {
        const Range columns{column, std::min(column + blocking.columns, block.columns.end)};
        const Output output = outputFrom(corner, 0, column - block.columns.begin);
        // An empty depth still takes one pass, which writes the bias.
        for (Index k = 0; k == 0 || k < panels.depth; k += blocking.depth) {
            const Range depth{k, std::min(k + blocking.depth, panels.depth)};
            multiplyPass(source, panels, {block.rows, columns}, depth,
                         outputOfPass(output, depth, panels.depth));
        }
    }
}

BlockGrid::BlockGrid(Index rows, const Panels& panels, int threads, Index products)
    : rows_(rows), columns_(panels.columns), panelWidth_(panels.kernels->panelWidth) {
    if (rows == 0 || columns_ == 0)
        return;
    // Enough strips to hide the fetching of weights, and few enough for their rows to stay cached.
    constexpr Index kStripsPerBlock = 24;
    // Multiplications that take about as long as handing a block to another thread.
    constexpr Index kLeastWork = Index{1} << 16;
    constexpr Index kBlocksPerThread = 2;

    const Index strips = ceilDivide(rows, kTileRows);
    const Index panelCount = ceilDivide(columns_, panelWidth_);
    rowParts_ = ceilDivide(strips, kStripsPerBlock);
    if (threads == 1) {
        if (panels.floats() <= coreModel().firstCache) // Then there is no fetching to hide.
            rowParts_ = 1;
        return;
    }
    const Index work = roundUp(rows, kTileRows) * panels.floats();
    const Index wanted =
        std::clamp<Index>(work / kLeastWork, 1, ceilDivide(threads * kBlocksPerThread, products));
    // Threads that share rows each read all of them, and likewise for weights: split the larger.
    if (columns_ > rows)
        columnParts_ = std::min(ceilDivide(wanted, rowParts_), panelCount);
    rowParts_ = std::max(rowParts_, ceilDivide(wanted, columnParts_));
    if (size() > 1 && size() % threads != 0 && columnParts_ == 1)
        rowParts_ = roundUp(rowParts_, threads);
    rowParts_ = std::min(rowParts_, strips);
    columnParts_ = std::min(std::max(columnParts_, ceilDivide(wanted, rowParts_)), panelCount);
}

Block BlockGrid::operator[](Index index) const {
    const Range strips =
        Range{0, ceilDivide(rows_, kTileRows)}.part(index / columnParts_, rowParts_);
    const Range panels =
        Range{0, ceilDivide(columns_, panelWidth_)}.part(index % columnParts_, columnParts_);
    return {{strips.begin * kTileRows, std::min(strips.end * kTileRows, rows_)},
            {panels.begin * panelWidth_, std::min(panels.end * panelWidth_, columns_)}};
}

} // namespace arenascope::simd
