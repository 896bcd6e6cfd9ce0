#pragma once

#include "engine/backends/cpu/simd/convolution.h"
#include "engine/backends/cpu/simd/pooling.h"

#include <vector>

namespace arenascope::simd {

/// A convolution or a pooling, on images of one size.
struct ChainStage {
    std::shared_ptr<const Convolution> convolution; ///< Null for a pooling.
    Pooling::Kind pooling = Pooling::Kind::Max;
    Window window;
    ImageSize input; ///< Of one image, as is `output`.
    ImageSize output;
    Index inputChannels = 1;
    Index outputChannels = 1;
    Layout inputLayout = Layout::ChannelsLast; ///< Only the first stage may have the other.
    Activation activation; ///< A convolution's. The last stage takes its own from the run.
};

/// Runs stages one after another on bands of rows, so that what passes between them stays in a
/// core's cache, and takes no room in the arena. Threads may share it.
class BandChain {
public:
    /// No stage's input or output may be empty. Bands are as tall as fit in `cacheFloats`.
    BandChain(std::vector<ChainStage> stages, Index cacheFloats);

    std::size_t scratchBytes(int threads) const noexcept { return threads * threadBytes_; }
    /// `output` may have a residual and an activation if the last stage is a convolution.
    void run(const float* input, Index batch, const Output& output, std::byte* scratch,
             ThreadPool& pool) const noexcept;

private:
    class Walk;

    /// For a band of so many final rows: the most rows that each stage reads, and the floats that
    /// each but the last must hold.
    std::vector<Index> inputRowsOfBand(Index bandRows) const;
    std::vector<Index> bufferFloats(Index bandRows) const;

    std::vector<ChainStage> stages_;
    ThreadPool& serial_ = ThreadPool::serial();
    Index bandRows_ = 1;
    std::vector<std::size_t> bufferOffsets_; ///< In one thread's scratch, as is the next.
    std::size_t stageScratchOffset_ = 0;
    std::size_t threadBytes_ = 0;
};

} // namespace arenascope::simd
