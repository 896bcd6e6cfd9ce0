#include "engine/backends/cpu/simd/convolution.h"

#include "engine/backends/cpu/simd/convolution_methods.h"
#include "engine/backends/cpu/simd/core_model.h"

namespace arenascope::simd {
namespace {

bool suitsWinograd(const ConvolutionShape& shape) {
    const auto isPlain = [](const WindowAxis& axis) {
        return axis.size == 3 && axis.stride == 1 && axis.dilation == 1;
    };
    return !shape.isExact && shape.groups == 1 && shape.inputLayout == Layout::ChannelsLast &&
           isPlain(shape.window.y) && isPlain(shape.window.x) && shape.inputChannels > 0 &&
           shape.outputChannels > 0;
}

/// The time of `matrices` products of `rows` pixels or tiles by the channels.
double productsCost(const ConvolutionShape& shape, Index rows, Index matrices) {
    const Index lanes = activeKernels().lanes;
    const auto vectors = static_cast<double>(matrices * shape.inputChannels *
                                             ceilDivide(shape.outputChannels, lanes));
    const double computing = vectors * static_cast<double>(rows);
    const double fetching = vectors * static_cast<double>(lanes) * CoreModel::kFetchCost;
    // Prefetching hides most of the shorter of the two.
    return std::max(computing, fetching) + std::min(computing, fetching) / 4;
}

double directCost(const ConvolutionShape& shape) {
    return productsCost(shape, shape.window.outputSize(shape.usualSize).pixels(),
                        shape.window.taps());
}

double winogradCost(const ConvolutionShape& shape, const WinogradKernel& kernel) {
    // For a vector at one position: its share of the transform, its store and its load.
    constexpr double kTransformCost = 12;
    const ImageSize output = shape.window.outputSize(shape.usualSize);
    const Index tiles = output.batch * ceilDivide(output.height, kernel.outputs) *
                        ceilDivide(output.width, kernel.outputs);
    const Index lanes = activeKernels().lanes;
    const Index vectors =
        ceilDivide(shape.inputChannels, lanes) + ceilDivide(shape.outputChannels, lanes);
    return productsCost(shape, tiles, kernel.positions()) +
           kTransformCost * static_cast<double>(tiles * kernel.positions() * vectors);
}

/// Null where the direct method is as fast, which also keeps fewer weights and rounds less.
const WinogradKernel* bestWinogradKernel(const ConvolutionShape& shape) {
    if (!suitsWinograd(shape))
        return nullptr;
    const WinogradKernel* best = nullptr;
    double least = 0.9 * directCost(shape);
    for (const WinogradKernel& kernel : activeKernels().winograd) {
        if (const double cost = winogradCost(shape, kernel); cost < least) {
            least = cost;
            best = &kernel;
        }
    }
    return best;
}

} // namespace

PackedConvolution Convolution::pack(const ConvolutionShape& shape, const float* weights,
                                    const float* bias) {
    if (shape.groups < 1 || shape.inputChannels % shape.groups != 0 ||
        shape.outputChannels % shape.groups != 0)
        return invalid("{} input and {} output channels cannot be split into {} groups",
                       shape.inputChannels, shape.outputChannels, shape.groups);
    for (const WindowAxis& axis : {shape.window.y, shape.window.x})
        if (axis.size < 1 || axis.stride < 1 || axis.dilation < 1)
            return invalid(
                "a kernel's size, stride and dilation must be positive, not {}, {} and {}",
                axis.size, axis.stride, axis.dilation);

    if (const DepthwiseKernel* kernel = depthwiseKernelFor(shape))
        return packDepthwiseConvolution(shape, *kernel, weights, bias);
    if (const WinogradKernel* kernel = bestWinogradKernel(shape))
        return packWinogradConvolution(shape, *kernel, weights, bias);
    return packProductConvolution(shape, weights, bias);
}

bool Convolution::gainsFromBf16(const ConvolutionShape& shape) {
    // With less, rounding the input takes as long as the products that it saves.
    constexpr Index kLeastDepth = 16;
    const Index channels = shape.inputChannels / shape.groups;
    if (channels < 2 || channels * shape.window.taps() < kLeastDepth || depthwiseKernelFor(shape))
        return false;
    const WinogradKernel* winograd = bestWinogradKernel(shape);
    return winograd == nullptr || directCost(shape) / 2 < winogradCost(shape, *winograd);
}

Window windowOfRun(Window window, const ConvolutionRun& run) noexcept {
    if (run.padding) {
        window.y.padBefore = run.padding->top;
        window.y.padAfter = run.padding->bottom;
        window.x.padBefore = run.padding->left;
        window.x.padAfter = run.padding->right;
    }
    return window;
}

} // namespace arenascope::simd
