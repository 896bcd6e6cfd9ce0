#include "engine/vision/preprocess.h"

#include <cmath>

namespace arenascope {
namespace {

/// Rounds as torchvision or transformers do for a crop, and Ultralytics for a letterbox: one pixel
/// either way moves a classifier's scores.
std::array<AxisFit, 2> fitImage(const Preprocessing& steps, std::array<Index, 2> image,
                                std::array<Index, 2> input) {
    if (steps.fit == Fit::Stretch || steps.fit == Fit::Flexible)
        return {{{input[0]}, {input[1]}}};

    const bool crops = steps.crops();
    std::array<Index, 2> room = input;
    if (crops)
        for (Index& size : room)
            size = static_cast<Index>(static_cast<double>(size) / steps.cropFraction + 1e-3);
    const int tight = (room[0] * image[1] < room[1] * image[0]) == crops ? 1 : 0;

    std::array<AxisFit, 2> fits;
    for (int axis = 0; axis < 2; ++axis) {
        const int ruling = steps.fit == Fit::StretchAndCrop ? axis : tight;
        const double exact =
            static_cast<double>(image[axis] * room[ruling]) / static_cast<double>(image[ruling]);
        const Index size = std::max<Index>(static_cast<Index>(crops ? exact : std::rint(exact)), 1);
        const Index spare = input[axis] - size;
        fits[axis] = {size, steps.fit == Fit::Pad ? 0 : spare / 2};
        if (crops && steps.cropRounding == Rounding::Even)
            fits[axis].offset = std::lrint(static_cast<double>(spare) / 2);
    }
    return fits;
}

/// The short side and the long one for Fit::Flexible, rounded as transformers does.
std::array<Index, 2> flexibleSides(const Preprocessing& steps, Index shorter, Index longer) {
    const auto [wanted, limit] = steps.sides;
    const auto real = [](Index side) { return static_cast<double>(side); };
    const double exact =
        longer * wanted > limit * shorter ? real(limit * shorter) / real(longer) : real(wanted);
    std::array<Index, 2> sides{std::lrint(exact),
                               static_cast<Index>(exact * real(longer) / real(shorter))};
    if (sides[0] == shorter)
        sides[1] = longer;
    for (Index& side : sides)
        side = std::max<Index>(side / steps.multiple, 1) * steps.multiple;
    return sides;
}

Rectangle wholeOf(const Image& image) {
    return {0, 0, static_cast<float>(image.width), static_cast<float>(image.height)};
}

} // namespace

Preprocessor::Preprocessor(const Preprocessing& steps, const ImageInput& input)
    : steps_(steps), input_(input), resampler_(steps.filter) {}

std::array<Index, 2> Preprocessor::sizeFor(const Image& image) const {
    if (steps_.fit != Fit::Flexible || !input_.flexible)
        return {input_.width, input_.height};
    std::array<Index, 2> size = flexibleSides(steps_, std::min(image.width, image.height),
                                              std::max(image.width, image.height));
    if (image.width > image.height)
        std::swap(size[0], size[1]);
    return {std::min(size[0], input_.width), std::min(size[1], input_.height)};
}

Placement Preprocessor::prepare(const Image& image, const TensorView& into) {
    const std::array<Index, 2> size = sizeFor(image);
    const ImageInput form{input_.layout, input_.channels, size[1], size[0]};
    const auto [across, down] = fitImage(steps_, {image.width, image.height}, size);
    fitted_.assign(form.pixels() * Image::kChannels, steps_.padding);
    resampler_.draw(image, across, down, {fitted_.data(), form.width, form.height});
    normalise(form, into);

    const float x = static_cast<float>(image.width) / static_cast<float>(across.size);
    const float y = static_cast<float>(image.height) / static_cast<float>(down.size);
    const Position origin{-x * static_cast<float>(across.offset),
                          -y * static_cast<float>(down.offset)};
    return {Affine::scaling(x, y, origin), wholeOf(image), size};
}

Placement Preprocessor::prepareCrop(const Image& image, const Affine& toFrame,
                                    const TensorView& into) {
    fitted_.resize(input_.pixels() * Image::kChannels);
    drawWarped(image, toFrame, steps_.padding, {fitted_.data(), input_.width, input_.height});
    normalise(input_, into);
    return {toFrame, wholeOf(image), {input_.width, input_.height}};
}

void Preprocessor::normalise(const ImageInput& form, const TensorView& into) {
    if (into.type == DataType::Float32) {
        normalise(form, into.as<float>());
        return;
    }
    staging_.resize(form.elements());
    normalise(form, staging_.data());
    if (isInteger(into.type))
        std::ranges::transform(staging_, staging_.begin(),
                               [](float x) { return std::nearbyint(x); });
    convertElements({staging_.data(), DataType::Float32, {form.elements()}},
                    {into.data, into.type, {form.elements()}});
}

void Preprocessor::normalise(const ImageInput& form, float* into) const {
    const std::uint8_t* colours = fitted_.data();
    const Index pixels = form.pixels();
    const Index stride = form.pixelStride();
    for (Index c = 0; c < form.channels; ++c) {
        std::array<float, 256> values{};
        for (int level = 0; level < 256; ++level)
            values[level] =
                (static_cast<float>(level) * steps_.scale - steps_.mean[c]) / steps_.deviation[c];

        float* plane = into + c * form.channelStride();
        const Index colour = steps_.order == ChannelOrder::Bgr ? 2 - c : c;
        for (Index i = 0; i < pixels; ++i) {
            const std::uint8_t* rgb = colours + i * Image::kChannels;
            // BT.601's weights, in 65,536ths.
            plane[i * stride] =
                values[form.channels == 1
                           ? (19595 * rgb[0] + 38470 * rgb[1] + 7471 * rgb[2] + 32768) >> 16
                           : rgb[colour]];
        }
    }
}

Image Preprocessor::picture(const TensorView& tensor) const {
    ImageInput form = input_;
    if (form.flexible) {
        const int heightAxis = form.layout == ImageLayout::ChannelsFirst ? 2 : 1;
        form.height = tensor.shape[heightAxis];
        form.width = tensor.shape[heightAxis + 1];
    }
    if (tensor.type == DataType::Float32)
        return pictureOf(tensor.as<float>(), form, steps_);
    std::vector<float> values(form.elements());
    convertElements(tensor, {values.data(), DataType::Float32, tensor.shape});
    return pictureOf(values.data(), form, steps_);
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
