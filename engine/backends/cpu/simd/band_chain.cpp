#include "engine/backends/cpu/simd/band_chain.h"

#include "engine/backends/cpu/simd/kernels.h"
#include "engine/core/buffer.h"

#include <bit>
#include <cstring>
#include <numeric>

namespace arenascope::simd {
namespace {

/// The rows of one image that a stage's buffer holds.
struct HeldRows {
    Index image = -1;
    Range rows;
};

Index rowFloats(const ChainStage& stage) {
    return stage.output.width * stage.outputChannels;
}

Range inputRowsFor(const ChainStage& stage, Range rows) {
    const WindowAxis& y = stage.window.y;
    const Index first = std::clamp<Index>(y.origin(rows.begin), 0, stage.input.height);
    return {first, std::clamp(y.origin(rows.end - 1) + y.reach(), first, stage.input.height)};
}

/// Computes `rows` of the output from `input`, which holds the rows `given` of one image.
void computeRows(const ChainStage& stage, Range rows, const float* input, Range given, bool cached,
                 const Output& output, std::byte* scratch, ThreadPool& serial) {
    const ImageSize size{1, given.size(), stage.input.width};
    Window window = stage.window;
    window.y.padBefore = given.begin - stage.window.y.origin(rows.begin);
    if (stage.convolution == nullptr) {
        window.y.padAfter += stage.input.height - given.end;
        poolWindows({stage.pooling, window, stage.inputChannels, size, rows.size(),
                     stage.output.width, output.stride},
                    input, output.data, serial);
        return;
    }
    const Index below = stage.window.y.origin(rows.end - 1) + window.y.reach() - given.end;
    stage.convolution->run({input,
                            size,
                            output,
                            scratch,
                            {{window.y.padBefore, window.x.padBefore, below, window.x.padAfter}},
                            cached},
                           serial);
}

} // namespace

/// One thread's way down an image. Rows that two bands share are kept, and not computed again.
class BandChain::Walk {
public:
    Walk(const BandChain& chain, std::byte* scratch, const float* images, Index image)
        : chain_(chain), scratch_(scratch), images_(images), image_(image) {}

    void produce(std::size_t index, Range rows, const Output& output) const {
        const ChainStage& stage = chain_.stages_[index];
        Range given = inputRowsFor(stage, rows);
        const float* input = nullptr;
        if (index > 0) {
            input = hold(index - 1, given);
        } else {
            if (stage.inputLayout == Layout::ChannelsFirst) // Planes cannot be cut into bands.
                given = {0, stage.input.height};
            input = images_ + (image_ * stage.input.height + given.begin) * stage.input.width *
                                  stage.inputChannels;
        }
        computeRows(stage, rows, input, given, index > 0, output,
                    scratch_ + chain_.stageScratchOffset_, chain_.serial_);
    }

private:
    /// Fills a stage's buffer with `rows` of its output.
    const float* hold(std::size_t index, Range rows) const {
        const ChainStage& stage = chain_.stages_[index];
        auto* buffer = reinterpret_cast<float*>(scratch_ + chain_.bufferOffsets_[index]);
        HeldRows& held = reinterpret_cast<HeldRows*>(scratch_)[index];
        Index kept = 0;
        if (held.image == image_ && held.rows.begin <= rows.begin && rows.begin < held.rows.end) {
            kept = std::min(held.rows.end, rows.end) - rows.begin;
            std::memmove(buffer, buffer + (rows.begin - held.rows.begin) * rowFloats(stage),
                         kept * rowFloats(stage) * sizeof(float));
        }
        if (kept < rows.size())
            produce(index, {rows.begin + kept, rows.end},
                    {.data = buffer + kept * rowFloats(stage),
                     .activation = stage.activation,
                     .isCached = true});
        held = {image_, rows};
        return buffer;
    }

    const BandChain& chain_;
    std::byte* scratch_;
    const float* images_;
    Index image_;
};

BandChain::BandChain(std::vector<ChainStage> stages, Index cacheFloats)
    : stages_(std::move(stages)) {
    const auto fits = [&](Index rows) {
        const std::vector<Index> floats = bufferFloats(rows);
        return std::reduce(floats.begin(), floats.end()) <= cacheFloats;
    };
    const Index height = stages_.back().output.height;
    for (Index more = std::bit_floor<std::uint64_t>(height); more > 0; more /= 2)
        bandRows_ += bandRows_ + more <= height && fits(bandRows_ + more) ? more : 0;

    std::size_t bytes = roundUp(stages_.size() * sizeof(HeldRows), kAlignment);
    for (const Index floats : bufferFloats(bandRows_))
        bufferOffsets_.push_back(
            std::exchange(bytes, bytes + roundUp(floats * sizeof(float), kAlignment)));
    stageScratchOffset_ = threadBytes_ = bytes;
    const std::vector<Index> rows = inputRowsOfBand(bandRows_);
    for (std::size_t index = 0; index < stages_.size(); ++index)
        if (const auto& convolution = stages_[index].convolution)
            threadBytes_ = std::max(
                threadBytes_,
                bytes + convolution->scratchBytes({1, rows[index], stages_[index].input.width}, 1));
    threadBytes_ = roundUp(threadBytes_, kAlignment);
}

std::vector<Index> BandChain::inputRowsOfBand(Index bandRows) const {
    std::vector<Index> rows(stages_.size());
    for (std::size_t index = rows.size(); index-- > 0;) {
        const WindowAxis& y = stages_[index].window.y;
        rows[index] = bandRows =
            std::min((bandRows - 1) * y.stride + y.reach(), stages_[index].input.height);
    }
    return rows;
}

std::vector<Index> BandChain::bufferFloats(Index bandRows) const {
    const std::vector<Index> rows = inputRowsOfBand(bandRows);
    std::vector<Index> floats;
    for (std::size_t index = 0; index + 1 < stages_.size(); ++index)
        floats.push_back(rows[index + 1] * rowFloats(stages_[index]));
    return floats;
}

void BandChain::run(const float* input, Index batch, const Output& output, std::byte* scratch,
                    ThreadPool& pool) const noexcept {
    const ChainStage& last = stages_.back();
    const Index height = last.output.height;
    Index bands = ceilDivide(height, bandRows_);
    if (batch % pool.threads() != 0)
        bands = std::min(roundUp(bands, pool.threads()), height);
    for (int thread = 0; thread < pool.threads(); ++thread)
        std::uninitialized_default_construct_n(
            reinterpret_cast<HeldRows*>(scratch + scratchBytes(thread)), stages_.size());

    const Output whole = withStrides(output, last.outputChannels);
    pool.forEach(batch * bands, [&](Index task, int thread) {
        const Index image = task / bands;
        const Range rows = Range{0, height}.part(task % bands, bands);
        Walk(*this, scratch + scratchBytes(thread), input, image)
            .produce(stages_.size() - 1, rows,
                     outputFrom(whole, (image * height + rows.begin) * last.output.width, 0));
    });
}

} // namespace arenascope::simd
