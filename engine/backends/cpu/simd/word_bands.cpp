#include "engine/backends/cpu/simd/word_bands.h"

#include "engine/core/buffer.h"
#include "engine/core/tensor.h"

namespace arenascope::simd {
namespace {

/// The input positions that those outputs read, with the padding.
Range inputsOf(const WindowAxis& axis, Range outputs) {
    return {axis.origin(outputs.begin), axis.origin(outputs.end - 1) + axis.reach()};
}

bool liesWithin(Range positions, Index extent) {
    return positions.begin >= 0 && positions.end <= extent;
}

} // namespace

Status WordBands::plan(const Needs& needs) {
    needs_ = needs;
    const auto [down, across] = shape_.window;
    const ImageSize input = isPointwise() ? asOneColumn(shape_.usualSize) : shape_.usualSize;
    const ImageSize output = shape_.window.outputSize(input);
    if (output.pixels() == 0)
        return {};
    const Index width =
        needs.writesPadding ? inputsOf(across, {0, output.width}).size() : input.width;
    const Index rowWords =
        TRY(checkedBytes(DataType::UInt8, {down.stride, width, writer_.pixelWords()})) +
        output.width * needs.sumsPerPixel;
    // With fewer rows than two bands share, most would be written more than twice.
    const Index rows =
        std::max({needs.cacheWords / std::max<Index>(rowWords, 1),
                  ceilDivide(needs.leastPixels, output.width), down.reach() - down.stride});
    mostRows_ = std::min(rows, output.height);
    mostImages_ = std::clamp<Index>(rows / output.height, 1, output.batch);

    const Index read = inputsOf(down, {0, mostRows_}).size();
    const Index height = needs.writesPadding ? read : std::min(read, input.height);
    wordBytes_ = roundUp(
        TRY(checkedBytes(DataType::Float32, {mostImages_, height, width, writer_.pixelWords()})),
        kAlignment);
    const Index sums = mostImages_ * mostRows_ * output.width * needs.sumsPerPixel + needs.moreSums;
    threadBytes_ = wordBytes_ + roundUp(sums * sizeof(float), kAlignment);
    return {};
}

WordBands::Grid WordBands::gridFor(const ImageSize& output, int threads) const {
    Grid grid{ceilDivide(output.batch, mostImages_), ceilDivide(output.height, mostRows_)};
    // Multiplications that take about as long as handing a band to another thread.
    constexpr double kLeastWork = 1 << 17;
    constexpr Index kFinishingWork = 32; // For each sum.
    const Index depth = shape_.window.taps() * shape_.inputChannels / shape_.groups;
    const double work = static_cast<double>(output.pixels() * shape_.outputChannels) *
                        static_cast<double>(depth + kFinishingWork);
    const auto workers = static_cast<Index>(std::clamp<double>(work / kLeastWork, 1, threads));

    // Threads that share pixels each read all of them, and likewise for weights: split the larger.
    if (shape_.outputChannels / shape_.groups > output.pixels())
        grid.columnParts = std::min(workers, needs_.mostColumnParts);
    const Index multiple = ceilDivide(workers, grid.columnParts);
    if (grid.rowParts == 1)
        grid.imageParts = std::min(roundUp(grid.imageParts, multiple), output.batch);
    if (grid.bands() % multiple != 0)
        grid.rowParts = std::min(roundUp(grid.rowParts, multiple), output.height);
    return grid;
}

WordBands::Band WordBands::load(const BandedInput& input, const Grid& grid, Index task,
                                int thread) const {
    const ImageSize& size = input.images.size;
    const ImageSize& output = input.outputSize;
    // A thread's own share of the tasks then has one part of the weights.
    const Index index = task % grid.bands();
    const Range images = Range{0, output.batch}.part(index / grid.rowParts, grid.imageParts);
    const Range rows = Range{0, output.height}.part(index % grid.rowParts, grid.rowParts);

    Window window = shape_.window;
    window.y.padBefore = input.padTop;
    window.x.padBefore = input.padLeft;
    const ImageRegion read{images, inputsOf(window.y, rows), inputsOf(window.x, {0, output.width})};
    const bool inPlace = !needs_.readsPastPixels && writer_.areWords(input.images) &&
                         liesWithin(read.rows, size.height) && liesWithin(read.columns, size.width);
    ImageRegion held = read;
    if (inPlace) {
        held = {images, {read.rows.begin, size.height}, {0, size.width}};
    } else if (!needs_.writesPadding) {
        held.rows.begin = std::clamp<Index>(read.rows.begin, 0, size.height);
        held.rows.end = std::clamp(read.rows.end, held.rows.begin, size.height);
        held.columns = {0, size.width};
    }
    window.y.padBefore = held.rows.begin - read.rows.begin;
    window.y.padAfter = read.rows.end - held.rows.end;
    window.x.padBefore = held.columns.begin - read.columns.begin;
    window.x.padAfter = read.columns.end - held.columns.end;

    std::byte* scratch = input.scratch + thread * threadBytes_;
    const Index rowWords = held.columns.size() * writer_.pixelWords();
    const float* words = reinterpret_cast<float*>(scratch);
    if (inPlace)
        words = static_cast<const float*>(input.images.data) +
                (images.begin * size.height + held.rows.begin) * rowWords;
    else
        writer_.write(input.images, held, reinterpret_cast<float*>(scratch));

    const ImageSize made{images.size(), rows.size(), output.width};
    const Index firstPixel = (images.begin * output.height + rows.begin) * output.width;
    return {.words = {.data = words,
                      .window = window,
                      .size = held.size(),
                      .outputSize = made,
                      .channels = writer_.groupWords(),
                      .imageStride = (inPlace ? size.height : held.rows.size()) * rowWords,
                      .pixelStride = writer_.pixelWords(),
                      .channelStride = 1},
            .isCached = !inPlace,
            .pixels = {firstPixel, firstPixel + made.pixels()},
            .columnPart = task / grid.bands(),
            .columnParts = grid.columnParts,
            .sums = reinterpret_cast<float*>(scratch + wordBytes_)};
}

} // namespace arenascope::simd
