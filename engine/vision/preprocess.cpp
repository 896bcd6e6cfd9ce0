#include "engine/vision/preprocess.h"

#include <cmath>

namespace arenascope {
namespace {

/// Rounds as torchvision does for a crop, and Ultralytics for a letterbox: one pixel either way
/// moves a classifier's scores.
std::array<AxisFit, 2> fitImage(const Preprocessing& steps, std::array<Index, 2> image,
                                std::array<Index, 2> input) {
    if (steps.fit == Fit::Stretch)
        return {{{input[0]}, {input[1]}}};

    const bool crops = steps.fit == Fit::CentreCrop;
    std::array<Index, 2> room = input;
    if (crops)
        for (Index& size : room)
            size = static_cast<Index>(static_cast<double>(size) / steps.cropFraction + 1e-3);
    const int tight = (room[0] * image[1] < room[1] * image[0]) == crops ? 1 : 0;

    std::array<AxisFit, 2> fits;
    for (int axis = 0; axis < 2; ++axis) {
        const double exact =
            static_cast<double>(image[axis] * room[tight]) / static_cast<double>(image[tight]);
        const Index size = std::max<Index>(static_cast<Index>(crops ? exact : std::rint(exact)), 1);
        const Index spare = input[axis] - size;
        fits[axis] = {size, crops ? std::lrint(static_cast<double>(spare) / 2)
                            : steps.fit == Fit::Letterbox ? spare / 2
                                                          : 0};
    }
    return fits;
}

Rectangle wholeOf(const Image& image) {
    return {0, 0, static_cast<float>(image.width), static_cast<float>(image.height)};
}

} // namespace

Preprocessor::Preprocessor(const Preprocessing& steps, const ImageInput& input)
    : steps_(steps), input_(input), resampler_(steps.filter) {}

Placement Preprocessor::prepare(const Image& image, const TensorView& into) {
    const auto [across, down] =
        fitImage(steps_, {image.width, image.height}, {input_.width, input_.height});
    fitted_.assign(input_.pixels() * Image::kChannels, steps_.padding);
    resampler_.draw(image, across, down, {fitted_.data(), input_.width, input_.height});
    normalise(into);

    const float x = static_cast<float>(image.width) / static_cast<float>(across.size);
    const float y = static_cast<float>(image.height) / static_cast<float>(down.size);
    const Position origin{-x * static_cast<float>(across.offset),
                          -y * static_cast<float>(down.offset)};
    return {Affine::scaling(x, y, origin), wholeOf(image), {input_.width, input_.height}};
}

Placement Preprocessor::prepareCrop(const Image& image, const Affine& toFrame,
                                    const TensorView& into) {
    fitted_.resize(input_.pixels() * Image::kChannels);
    drawWarped(image, toFrame, steps_.padding, {fitted_.data(), input_.width, input_.height});
    normalise(into);
    return {toFrame, wholeOf(image), {input_.width, input_.height}};
}

void Preprocessor::normalise(const TensorView& into) {
    if (into.type == DataType::Float32) {
        normalise(into.as<float>());
        return;
    }
    staging_.resize(input_.elements());
    normalise(staging_.data());
    convertElements({staging_.data(), DataType::Float32, into.shape}, into);
}

void Preprocessor::normalise(float* into) const {
    const std::uint8_t* colours = fitted_.data();
    const Index pixels = input_.pixels();
    const Index stride = input_.pixelStride();
    for (Index c = 0; c < input_.channels; ++c) {
        std::array<float, 256> values{};
        for (int level = 0; level < 256; ++level)
            values[level] =
                (static_cast<float>(level) * steps_.scale - steps_.mean[c]) / steps_.deviation[c];

        float* plane = into + c * input_.channelStride();
        const Index colour = steps_.order == ChannelOrder::Bgr ? 2 - c : c;
        for (Index i = 0; i < pixels; ++i) {
            const std::uint8_t* rgb = colours + i * Image::kChannels;
            // BT.601's weights, in 65,536ths.
            plane[i * stride] =
                values[input_.channels == 1
                           ? (19595 * rgb[0] + 38470 * rgb[1] + 7471 * rgb[2] + 32768) >> 16
                           : rgb[colour]];
        }
    }
}

Image Preprocessor::picture(const TensorView& tensor) const {
    if (tensor.type == DataType::Float32)
        return pictureOf(tensor.as<float>(), input_, steps_);
    std::vector<float> values(input_.elements());
    convertElements(tensor, {values.data(), DataType::Float32, tensor.shape});
    return pictureOf(values.data(), input_, steps_);
}

Image pictureOf(const float* values, const ImageInput& form, const Preprocessing& steps) {
    const auto colours =
        std::make_shared<std::vector<std::uint8_t>>(form.pixels() * Image::kChannels);
    const Index stride = form.pixelStride();
    for (Index colour = 0; colour < Image::kChannels; ++colour) {
        const Index c = form.channels == 1                 ? 0
                        : steps.order == ChannelOrder::Bgr ? 2 - colour
                                                           : colour;
        const float* plane = values + c * form.channelStride();
        const float gain = steps.deviation[c] / steps.scale;
        const float offset = steps.mean[c] / steps.scale + 0.5F;
        std::uint8_t* target = colours->data() + colour;
        for (Index i = 0, pixels = form.pixels(); i < pixels; ++i) {
            const float level = plane[i * stride] * gain + offset;
            target[i * Image::kChannels] =
                static_cast<std::uint8_t>(level > 0 ? std::min(level, 255.0F) : 0);
        }
    }
    return {
        static_cast<int>(form.width), static_cast<int>(form.height), {colours, colours->data()}};
}

} // namespace arenascope
