#include "engine/backends/cpu/simd/word_product.h"

#include "engine/backends/cpu/simd/core_model.h"

namespace arenascope::simd {
namespace {

/// With fewer rows in a block, fetching large weights would not be hidden.
constexpr Index kBlockRows = 24 * Index{kTileRows};

} // namespace

WordProduct::WordProduct(const ConvolutionShape& shape, const DotKernel& dot)
    : dot_(&dot), bands_(shape, dot.format), groupColumns_(shape.outputChannels / shape.groups),
      panels_{.kernels = &activeKernels(),
              .depth = shape.window.taps() * bands_.writer().groupWords(),
              .columns = groupColumns_,
              .multiplyWords = dot.multiplyStrip} {}

// A dilated window's padding can be many times the image.
bool WordProduct::pointsAtPadding(const ConvolutionShape& shape) {
    return (shape.window.y.dilation > 1 || shape.window.x.dilation > 1) &&
           shape.inputChannels / shape.groups >= 2 * DirectRows::kLeastChannels;
}

Status WordProduct::allocate() {
    const Index blockColumns = std::min(kBlockColumns, panels_.paddedColumns());
    const Index blockRows =
        std::min(kBlockRows, bands_.shape().window.outputSize(bands_.shape().usualSize).pixels());
    TRY(bands_.plan({.writesPadding = !pointsAtPadding(bands_.shape()),
                     .cacheWords = coreModel().secondCache / 8,
                     .leastPixels = kBlockRows,
                     .moreSums = blockRows * blockColumns,
                     .mostColumnParts = panelCount()}));
    storage_ = TRY(Buffer::allocate(bands_.shape().groups * panels_.floats() * sizeof(float)));
    return {};
}

std::string_view WordProduct::method() const {
    return bands_.isPointwise() ? "pointwise" : gathers() ? "gathered" : "direct";
}

Panels WordProduct::panelsOf(Index group) const {
    Panels panels = panels_;
    panels.data = storage_.as<float>() + group * panels.floats();
    return panels;
}

/// Whether the taps in a row of the window make one run of words.
bool WordProduct::hasRuns() const {
    const ConvolutionShape& shape = bands_.shape();
    return shape.groups == 1 && shape.window.x.dilation == 1 && !pointsAtPadding(shape);
}

bool WordProduct::gathers() const {
    return bands_.writer().groupWords() * (hasRuns() ? bands_.shape().window.x.size : 1) <
           DirectRows::kLeastChannels;
}

void WordProduct::visitBand(const WordBands::Band& band, const void* compute,
                            Trampoline visit) const {
    for (Index group = 0; group < bands_.shape().groups; ++group) {
        WindowedImages words = band.words;
        words.data += group * words.channels;
        const auto multiply = [&](RowSource&& source) {
            visitGroup(band, group, source, compute, visit);
        };
        if (bands_.isPointwise())
            multiply(MatrixRows(words.data, words.pixelStride, band.isCached));
        else if (gathers())
            multiply(GatheredRows(words));
        else
            multiply(DirectRows(hasRuns() ? asRuns(words) : words));
    }
}

void WordProduct::visitGroup(const WordBands::Band& band, Index group, RowSource& source,
                             const void* compute, Trampoline visit) const {
    PendingBlock block;
    block.source_ = &source;
    block.panels_ = panelsOf(group);
    const Index width = panels_.kernels->panelWidth;
    const Range own = Range{0, panelCount()}.part(band.columnPart, band.columnParts);
    const Index end = std::min(own.end * width, groupColumns_);
    const Range strips{0, ceilDivide(band.pixels.size(), kTileRows)};
    // Small weights need no hiding, and fewer sums stay in the first-level cache.
    const bool areSmall = panels_.floats() <= coreModel().secondCache / 8;
    const Index parts = ceilDivide(band.pixels.size(), areSmall ? kBlockRows / 3 : kBlockRows);
    for (Index part = 0; part < parts; ++part) {
        const Range ownStrips = strips.part(part, parts);
        const Range rows{ownStrips.begin * kTileRows,
                         std::min(ownStrips.end * kTileRows, band.pixels.size())};
        block.pixels = {band.pixels.begin + rows.begin, band.pixels.begin + rows.end};
        for (Index column = own.begin * width; column < end; column += kBlockColumns) {
            const Range columns{column, std::min(column + kBlockColumns, end)};
            block.block_ = {rows, columns};
            block.channels = {group * groupColumns_ + columns.begin,
                              group * groupColumns_ + columns.end};
            block.sums = {.data = band.sums,
                          .stride = roundUp(columns.size(), panels_.kernels->lanes),
                          .isCached = true};
            visit(compute, block);
        }
    }
}

} // namespace arenascope::simd
