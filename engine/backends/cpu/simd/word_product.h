#pragma once

#include "engine/backends/cpu/simd/word_bands.h"
#include "engine/core/buffer.h"

#include <bit>

namespace arenascope::simd {

/// M×C/g×kH×kW, as in ONNX.
template <class Element>
struct Filters {
    const Element* data = nullptr;
    bool transposed = false; ///< They are C×M instead, as a matrix product's are.
};

/// A convolution of any shape, as one product of words for each group. What becomes of the sums is
/// left to the caller, a block at a time.
class WordProduct {
public:
    /// No block is wider.
    static constexpr Index kBlockColumns = 128;

    class PendingBlock;

    WordProduct(const ConvolutionShape& shape, const DotKernel& dot);

    /// Whether padding is not written out, so that a zero in a word must be 0.
    static bool pointsAtPadding(const ConvolutionShape& shape);

    /// `Lane` is a number in a word.
    template <class Lane, class Element>
    Status pack(const Filters<Element>& filters);
    /// The word from which that output channel's sums start. It is 0 until then.
    void setBias(Index channel, float word) {
        panelsOf(channel / groupColumns_).bias()[channel % groupColumns_] = word;
    }

    /// "pointwise", "direct" or "gathered".
    std::string_view method() const;
    const DotKernel& dot() const { return *dot_; }
    Isa isa() const { return panels_.kernels->isa; }
    std::size_t packedBytes() const { return storage_.size(); }
    const WordBands& bands() const { return bands_; }

    /// Calls `compute(block)` on PendingBlocks that cover the output, from the pool's threads.
    template <class Compute>
    void forEachBlock(const BandedInput& input, ThreadPool& pool,
                      const Compute& compute) const noexcept {
        bands_.forEach(input, pool, [&](const WordBands::Band& band) {
            visitBand(band, &compute, [](const void* erased, const PendingBlock& block) {
                (*static_cast<const Compute*>(erased))(block);
            });
        });
    }

private:
    using Trampoline = void (*)(const void* compute, const PendingBlock&);

    Status allocate();
    Index panelCount() const { return ceilDivide(panels_.columns, panels_.kernels->panelWidth); }
    Panels panelsOf(Index group) const;
    bool hasRuns() const;
    bool gathers() const;
    void visitBand(const WordBands::Band& band, const void* compute, Trampoline visit) const;
    void visitGroup(const WordBands::Band& band, Index group, RowSource& source,
                    const void* compute, Trampoline visit) const;

    const DotKernel* dot_;
    WordBands bands_;
    Index groupColumns_;
    Panels panels_; ///< The sizes of each group's, without their data.
    Buffer storage_;
};

class WordProduct::PendingBlock {
public:
    Range pixels;
    Range channels;
    /// Room for the block's sums, in rows of whole vectors.
    Output sums;

    /// `corner` starts at the block's first pixel and channel.
    void multiplyInto(const Output& corner) const {
        multiplyBlockAt(*source_, panels_, block_, corner);
    }

private:
    friend WordProduct;

    RowSource* source_ = nullptr;
    Panels panels_;
    Block block_;
};

template <class Lane, class Element>
Status WordProduct::pack(const Filters<Element>& filters) {
    TRY(allocate());
    constexpr Index kLanes = sizeof(std::uint32_t) / sizeof(Lane);
    const ConvolutionShape& shape = bands_.shape();
    const Index taps = shape.window.taps();
    const Index channels = shape.inputChannels / shape.groups;
    const Index words = bands_.writer().groupWords();
    const Index channelStep = filters.transposed ? shape.outputChannels : taps;
    const Index filterStep = filters.transposed ? 1 : channels * taps;
    // ONNX has the taps inside the channels, and our depth has the channels inside the taps.
    std::vector<Index> firstChannels(panels_.depth);
    std::vector<Index> positions(panels_.depth);
    for (Index k = 0; k < panels_.depth; ++k) {
        firstChannels[k] = k % words * kLanes;
        positions[k] = firstChannels[k] * channelStep + k / words;
    }
    for (Index group = 0; group < shape.groups; ++group) {
        panelsOf(group).fill(nullptr, [&](Index k, Index column) {
            const Element* first =
                filters.data + (group * groupColumns_ + column) * filterStep + positions[k];
            std::array<Lane, kLanes> word{};
            for (Index lane = 0; lane < std::min(kLanes, channels - firstChannels[k]); ++lane)
                word[lane] = static_cast<Lane>(first[lane * channelStep]);
            return std::bit_cast<float>(word);
        });
    }
    return {};
}

} // namespace arenascope::simd
