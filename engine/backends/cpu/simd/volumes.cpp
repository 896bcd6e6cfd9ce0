#include "engine/backends/cpu/simd/volumes.h"

#include "engine/backends/cpu/simd/convolution_methods.h"
#include "engine/backends/cpu/simd/core_model.h"
#include "engine/backends/cpu/simd/rows.h"

namespace arenascope::simd {
namespace {

constexpr Index kVolumeGrain = 16 << 10; ///< In floats.

} // namespace

Result<VolumeConvolution> VolumeConvolution::pack(ConvolutionShape slices, Index taps,
                                                  const float* weights, const float* bias) {
    const Index sliceFloats = slices.usualSize.height * slices.usualSize.width *
                              (slices.inputChannels + slices.outputChannels);
    slices.usualSize.batch =
        std::clamp<Index>(coreModel().secondCache / std::max<Index>(sliceFloats, 1), 1,
                          std::max<Index>(slices.usualSize.batch, 1));
    VolumeConvolution packed;
    packed.shape_ = slices;
    packed.bias_.resize(slices.outputChannels);
    if (bias != nullptr)
        std::copy_n(bias, slices.outputChannels, packed.bias_.begin());

    const Index area = slices.window.taps();
    const Index windows = slices.outputChannels * slices.inputChannels / slices.groups;
    std::vector<float> ofTap(windows * area);
    for (Index tap = 0; tap < taps; ++tap) {
        for (Index window = 0; window < windows; ++window)
            std::copy_n(weights + (window * taps + tap) * area, area, &ofTap[window * area]);
        packed.taps_.push_back(TRY(Convolution::pack(slices, ofTap.data(), nullptr)));
    }
    return packed;
}

std::size_t VolumeConvolution::packedBytes() const noexcept {
    return taps_.size() * taps_.front()->packedBytes() + bias_.size() * sizeof(float);
}

std::size_t VolumeConvolution::scratchBytes(int threads) const noexcept {
    return taps_.front()->scratchBytes(shape_.usualSize, threads);
}

void VolumeConvolution::start(const Output& output, Index pixels, ThreadPool& pool) const {
    const Index channels = shape_.outputChannels;
    pool.forRanges(pixels, kVolumeGrain / channels, [&](Index begin, Index end) {
        float* y = output.data + begin * channels;
        if (output.residual != nullptr) {
            scaleAndShift(output.residual + begin * channels, nullptr, bias_.data(), {}, y,
                          end - begin, channels);
            return;
        }
        std::ranges::copy(bias_, y);
        for (Index filled = 1; filled < end - begin; filled *= 2)
            std::copy_n(y, std::min(filled, end - begin - filled) * channels,
                        y + filled * channels);
    });
}

void VolumeConvolution::addTap(Index tap, ConvolutionRun volume, const VolumeDepth& depth,
                               Range made, ThreadPool& pool) const {
    const Index inputFloats = volume.size.height * volume.size.width * shape_.inputChannels;
    const ImageSize output = windowOfRun(shape_.window, volume).outputSize(volume.size);
    const Index outputFloats = output.height * output.width * shape_.outputChannels;
    for (Index slice = made.begin; slice < made.end;) {
        const Index source = depth.window.origin(slice) + tap * depth.window.dilation;
        if (source < 0 || source >= depth.input) {
            ++slice;
            continue;
        }
        ConvolutionRun part = volume;
        part.input += source * inputFloats;
        part.size.batch =
            depth.window.stride == 1 ? std::min(made.end - slice, depth.input - source) : 1;
        float* sums = volume.output.data + (slice - made.begin) * outputFloats;
        part.output = {.data = sums, .residual = sums, .isCached = true};
        taps_[tap]->run(part, pool);
        slice += part.size.batch;
    }
}

void VolumeConvolution::run(const ConvolutionRun& operands, const VolumeDepth& depth,
                            ThreadPool& pool) const noexcept {
    const ImageSize& size = operands.size;
    const ImageSize output = windowOfRun(shape_.window, operands).outputSize(size);
    const Index channels = shape_.outputChannels;
    const Index area = output.height * output.width;
    const Index parts = ceilDivide(depth.output, shape_.usualSize.batch);
    for (Index task = 0; task < size.batch * parts; ++task) {
        const Index index = task / parts;
        const Range made = Range{0, depth.output}.part(task % parts, parts);
        ConvolutionRun volume = operands;
        volume.input += index * depth.input * size.height * size.width * shape_.inputChannels;
        volume.output = outputFrom(withStrides(operands.output, channels),
                                   (index * depth.output + made.begin) * area, 0);
        start(volume.output, made.size() * area, pool);
        for (Index tap = 0; tap < std::ssize(taps_); ++tap)
            addTap(tap, volume, depth, made, pool);
        if (operands.output.activation.kind == Activation::Kind::None)
            continue;
        pool.forRanges(made.size() * area, kVolumeGrain / channels, [&](Index begin, Index end) {
            float* y = volume.output.data + begin * channels;
            scaleAndShift(y, nullptr, nullptr, operands.output.activation, y, end - begin,
                          channels);
        });
    }
}

void poolVolumes(Pooling slices, const VolumeDepth& depth, const float* input, float* scratch,
                 float* output, ThreadPool& pool) noexcept {
    const Index volumes = slices.input.batch;
    const Index rowFloats = slices.outputWidth * slices.channels;
    slices.input.batch *= depth.input;
    poolWindows(slices, input, scratch, pool);
    poolWindows({.kind = slices.kind,
                 .window = {.y = depth.window},
                 .channels = rowFloats,
                 .input = {volumes, depth.input, slices.outputHeight},
                 .outputHeight = depth.output,
                 .outputWidth = slices.outputHeight},
                scratch, output, pool);
}

} // namespace arenascope::simd
