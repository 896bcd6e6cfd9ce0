#pragma once

#include "engine/backends/cpu/simd/convolution.h"
#include "engine/backends/cpu/simd/pooling.h"

#include <vector>

// Windows over three axes. A channels-last volume is a batch of images, its slices, so these are
// made of the kernels for two.

namespace arenascope::simd {

/// The outermost axis of a window, and of the volumes that it moves over.
struct VolumeDepth {
    WindowAxis window;
    Index input = 1;
    Index output = 1;
};

/// The sum of one 2-D convolution for each tap along the depth.
class VolumeConvolution {
public:
    /// `slices` has the usual size of one volume's slices. The weights are M×C/g×`taps`×kH×kW.
    static Result<VolumeConvolution> pack(ConvolutionShape slices, Index taps, const float* weights,
                                          const float* bias);

    std::string_view method() const noexcept { return taps_.front()->method(); }
    std::size_t packedBytes() const noexcept;
    std::size_t scratchBytes(int threads) const noexcept;
    /// The batch of `operands` counts volumes, and the output's rows are dense.
    void run(const ConvolutionRun& operands, const VolumeDepth& depth,
             ThreadPool& pool) const noexcept;

private:
    /// Gives the sums of `pixels` their bias and their residual.
    void start(const Output& output, Index pixels, ThreadPool& pool) const;
    /// `volume` has one input, and the output of the slices that are `made`.
    void addTap(Index tap, ConvolutionRun volume, const VolumeDepth& depth, Range made,
                ThreadPool& pool) const;

    ConvolutionShape shape_; ///< Its usual batch is the slices that are summed at a time.
    std::vector<std::unique_ptr<const Convolution>> taps_;
    std::vector<float> bias_;
};

/// Pools each slice into `scratch`, which has room for all of them, and then along the depth.
/// The batch of `slices` counts volumes, and the output's rows are dense.
void poolVolumes(Pooling slices, const VolumeDepth& depth, const float* input, float* scratch,
                 float* output, ThreadPool& pool) noexcept;

} // namespace arenascope::simd
