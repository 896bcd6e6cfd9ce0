#include "engine/backends/cpu/simd/blocked_product.h"

#include <unistd.h>

namespace arenascope::simd {
namespace {

/// In floats, for one core.
struct CacheSizes {
    Index first = 8 << 10;
    Index second = 128 << 10;
};

const CacheSizes& cacheSizes() {
    static const CacheSizes sizes = [] {
        CacheSizes found;
#ifdef _SC_LEVEL2_CACHE_SIZE
        if (const Index bytes = sysconf(_SC_LEVEL1_DCACHE_SIZE); bytes > 0)
            found.first = bytes / Index{sizeof(float)};
        if (const Index bytes = sysconf(_SC_LEVEL2_CACHE_SIZE); bytes > 0)
            found.second = bytes / Index{sizeof(float)};
#endif
        return found;
    }();
    return sizes;
}

/// The weights that every strip of a block passes over before the next ones are touched.
struct WeightBlocking {
    Index depth;
    Index columns;
};

/// A strip's rows stay in the first-level cache while it crosses the panels. The weights take a
/// quarter of the second, which leaves room for those being prefetched and for the rows.
WeightBlocking blockWeights(const Panels& panels) {
    constexpr Index kDepthStep = 16;
    const Index deepest = std::clamp(cacheSizes().first / 2 / kTileRows / kDepthStep * kDepthStep,
                                     kDepthStep, kMaxDepthBlock);
    const Index whole = std::max<Index>(panels.depth, 1);
    const Index depth = roundUp(ceilDivide(whole, ceilDivide(whole, deepest)), kDepthStep);
    const Index width = panels.kernels->panelWidth;
    return {depth, std::max<Index>(cacheSizes().second / 4 / depth / width, 1) * width};
}

/// The first pass over the depth adds the residual, later ones add what is there, and the last
/// activates. So the residual may be the output.
Output outputOfPass(Output output, Range depth, Index wholeDepth) {
    if (depth.begin > 0) {
        output.residual = output.data;
        output.residualStride = output.stride;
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

void multiplyPass(RowSource& source, const Panels& panels, const Block& block, Range depth,
                  const Output& output) {
    const Index strips = ceilDivide(block.rows.size(), kTileRows);
    const Index width = panels.kernels->panelWidth;
    // Each strip fetches its share of the next weights, so that memory works while we compute.
    const Index share = ceilDivide(width, strips);
    const float* next = weightsAfter(panels, block.columns, depth);

    Strip strip{.columns = block.columns.size(),
                .weights = panels.panel(block.columns.begin),
                .panelStride = panels.depth * width,
                .bias = depth.begin == 0 ? panels.bias() + block.columns.begin : nullptr,
                .prefetchStep = share * Index{sizeof(float)}};
    for (Index index = 0; index < strips; ++index) {
        const Range rows = block.rows.part(index, strips);
        strip.rows = rows.size();
        strip.output = outputFrom(output, rows.begin, block.columns.begin);
        strip.prefetch = next + std::min(index * share, width - share) * depth.size();
        if (depth.size() > 0)
            source.locate(rows, depth, strip);
        panels.kernels->multiplyStrip(strip);
    }
}

} // namespace

void MatrixRows::locate(Range rows, Range depth, Strip& strip) noexcept {
    for (Index row = 0; row < rows.size(); ++row)
        segment_.rows[row] = first_ + (rows.begin + row) * stride_ + depth.begin;
    segment_.begin = depth.begin;
    segment_.length = depth.size();
    strip.segments = {&segment_, 1};

    // Short rows end before the processor's own prefetcher has picked them up.
    constexpr Index kShortRow = 256;
    if (stride_ <= kShortRow)
        for (Index at = 0; at < kTileRows * stride_; at += kCacheLineFloats)
            prefetchLine(first_ + rows.end * stride_ + at);
}

void multiplyBlock(RowSource& source, const Panels& panels, const Block& block,
                   const Output& output) noexcept {
    const WeightBlocking blocking = blockWeights(panels);
    for (Index column = block.columns.begin; column < block.columns.end;
         column += blocking.columns) {
        const Range columns{column, std::min(column + blocking.columns, block.columns.end)};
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
    constexpr Index kBlocksPerThread = 8;

    const Index strips = ceilDivide(rows, kTileRows);
    const Index panelCount = ceilDivide(columns_, panelWidth_);
    rowParts_ = ceilDivide(strips, kStripsPerBlock);
    if (threads == 1)
        return;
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
