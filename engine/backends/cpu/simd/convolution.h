#pragma once

#include "engine/backends/cpu/simd/activation.h"
#include "engine/backends/cpu/simd/isa.h"
#include "engine/backends/cpu/simd/window.h"
#include "engine/core/error.h"
#include "engine/core/thread_pool.h"

#include <memory>

namespace arenascope::simd {

struct RowPreparation;

enum class Layout {
    ChannelsLast,  ///< NHWC
    ChannelsFirst, ///< NCHW
};

struct ConvolutionShape {
    Index inputChannels = 1; ///< Of all groups together, as is `outputChannels`.
    Index outputChannels = 1;
    Index groups = 1;
    Window window;
    /// Channels-first is as fast only with few channels, as in a first layer.
    Layout inputLayout = Layout::ChannelsLast;
    /// The input to choose the method for. Any other size runs too.
    ImageSize usualSize;
    bool isExact = false; ///< No transform may add rounding of its own to the sums.
};

/// One run's operands. The output is channels-last, and does not overlap the input.
struct ConvolutionRun {
    const float* input = nullptr;
    ImageSize size; ///< The input's. The output's is `window.outputSize(size)`.
    Output output;
    /// `scratchBytes` bytes, aligned to kAlignment, that no other run is using.
    std::byte* scratch = nullptr;
    /// Replaces the window's padding, where it depends on the size (ONNX's SAME_UPPER). Along an
    /// axis it adds up to no more than the window's own, or to less than the window's reach.
    struct Padding {
        Index top, left, bottom, right;
    };
    std::optional<Padding> padding; ///< Negative padding leaves that much of the input out.
    bool inputIsCached = false;     ///< Then prefetching it would only take time.
    /// Only a convolution in bfloat16 takes these two: pairs of channels in each float of the
    /// input, or pixels that are worked out on the way in, if it is pointwise.
    bool inputIsBf16 = false;
    const RowPreparation* preparation = nullptr;
};

/// A 2-D convolution with its weights packed. It never changes, so threads may share it.
class Convolution {
public:
    /// Chooses the method that suits `shape`, depthwise included. `weights` are M×C/g×kH×kW, as in
    /// ONNX, and `bias` has M values or is null. Neither is needed afterwards.
    static Result<std::unique_ptr<const Convolution>> pack(const ConvolutionShape& shape,
                                                           const float* weights, const float* bias);
    /// One that rounds its input and its weights to bfloat16, and sums in float32. There must be
    /// `activeBf16Kernels`, and no input may be larger than the usual size. With `transposed`, the
    /// weights are C×M, as a matrix product's are.
    static Result<std::unique_ptr<const Convolution>> packBf16(const ConvolutionShape& shape,
                                                               const float* weights,
                                                               bool transposed, const float* bias);
    /// Whether that would be faster than the best method in float32.
    static bool gainsFromBf16(const ConvolutionShape& shape);
    virtual ~Convolution() = default;

    /// "pointwise", "direct", "gathered", "depthwise", "narrow-group", "Winograd 2×2" or "Winograd
    /// 4×4".
    virtual std::string_view method() const noexcept = 0;
    virtual Isa isa() const noexcept = 0;
    virtual std::size_t packedBytes() const noexcept = 0;

    /// Enough for any input up to `largest` in batch, height and width.
    virtual std::size_t scratchBytes(const ImageSize& largest, int threads) const noexcept = 0;
    virtual void run(const ConvolutionRun& operands, ThreadPool& pool) const noexcept = 0;
};

} // namespace arenascope::simd
