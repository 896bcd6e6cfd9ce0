#include "engine/vision/preprocess.h"

#include <cmath>

namespace arenascope {

Result<Preprocessor> Preprocessor::create(const Preprocessing& steps, const ImageInput& input) {
    if (std::ranges::count(steps.deviation, 0.0F) != 0)
        return invalid("the recipe's deviation must not be 0");
    if (steps.cropFraction <= 0 || steps.cropFraction > 1)
        return invalid("the recipe's crop fraction must be above 0, and at most 1");
    return Preprocessor(steps, input);
}

void Preprocessor::Filter::plan(int sourceSize, double kept, Index targetSize) {
    const double step = kept / static_cast<double>(targetSize);
    const double radius = std::max(step, 1.0);
    stride = static_cast<Index>(2 * radius) + 2;
    windows.resize(targetSize);
    weights.resize(targetSize * stride);

    for (Index target = 0; target < targetSize; ++target) {
        const double centre = (sourceSize - kept) / 2 + (static_cast<double>(target) + 0.5) * step;
        const int first = std::max(static_cast<int>(std::lround(centre - radius)), 0);
        const int end = std::min(static_cast<int>(std::lround(centre + radius)), sourceSize);
        windows[target] = {first, end - first};

        const std::span taps(&weights[target * stride], end - first);
        float total = 0;
        for (int tap = 0; tap < end - first; ++tap) {
            taps[tap] = static_cast<float>(1 - std::abs(first + tap + 0.5 - centre) / radius);
            total += taps[tap];
        }
        for (float& weight : taps)
            weight /= total;
    }
}

void Preprocessor::planFilters(const Image& image) {
    double keptWidth = image.width;
    double keptHeight = image.height;
    if (steps_.fit == Fit::CentreCrop) {
        const double aspect =
            static_cast<double>(input_.width) / static_cast<double>(input_.height);
        keptWidth = std::min(keptWidth, keptHeight * aspect) * steps_.cropFraction;
        keptHeight = keptWidth / aspect;
    }
    horizontal_.plan(image.width, keptWidth, input_.width);
    vertical_.plan(image.height, keptHeight, input_.height);
    blendedRow_.resize(image.rowBytes());
}

// The vertical pass comes first because it reads contiguous bytes, and so vectorises.
void Preprocessor::blendRows(const Image& image, Index y) {
    const Filter::Window last = horizontal_.windows.back();
    const Index begin = Index{horizontal_.windows.front().first} * Image::kChannels;
    const Index end = Index{last.first + last.count} * Image::kChannels;
    float* blended = blendedRow_.data();
    std::fill(blended + begin, blended + end, 0.0F);

    const auto [first, count] = vertical_.windows[y];
    for (int tap = 0; tap < count; ++tap) {
        const std::uint8_t* source = image.pixels.get() + (first + tap) * image.rowBytes();
        const float weight = vertical_.weights[y * vertical_.stride + tap];
#pragma omp simd
        for (Index i = begin; i < end; ++i)
            blended[i] += weight * static_cast<float>(source[i]);
    }
}

void Preprocessor::writeRow(Index y, float* target) const {
    const bool planar = input_.layout == ImageLayout::ChannelsFirst;
    const Index channelStride = planar ? input_.height * input_.width : 1;
    const Index pixelStride = planar ? 1 : input_.channels;

    for (Index x = 0; x < input_.width; ++x) {
        const auto [first, count] = horizontal_.windows[x];
        const float* source = &blendedRow_[Index{first} * Image::kChannels];
        std::array<float, Image::kChannels> colour{};
        for (int tap = 0; tap < count; ++tap, source += Image::kChannels) {
            const float weight = horizontal_.weights[x * horizontal_.stride + tap];
            colour = {colour[0] + weight * source[0], colour[1] + weight * source[1],
                      colour[2] + weight * source[2]};
        }
        if (input_.channels == 1)
            colour[0] = 0.299F * colour[0] + 0.587F * colour[1] + 0.114F * colour[2]; // BT.601
        else if (steps_.order == ChannelOrder::Bgr)
            std::swap(colour[0], colour[2]);

        float* pixel = target + (y * input_.width + x) * pixelStride;
        for (Index c = 0; c < input_.channels; ++c)
            pixel[c * channelStride] =
                (std::rint(colour[c]) * steps_.scale - steps_.mean[c]) / steps_.deviation[c];
    }
}

void Preprocessor::prepare(const Image& image, const TensorView& into) {
    const bool direct = into.type == DataType::Float32;
    staging_.resize(direct ? 0 : input_.elements());
    planFilters(image);
    for (Index y = 0; y < input_.height; ++y) {
        blendRows(image, y);
        writeRow(y, direct ? into.as<float>() : staging_.data());
    }
    if (!direct)
        convertElements({staging_.data(), DataType::Float32, into.shape}, into);
}

} // namespace arenascope
