#pragma once

#include "engine/vision/geometry.h"
#include "engine/vision/model_ports.h"
#include "engine/vision/resampler.h"

namespace arenascope {

/// Where a model's input lies on the frame.
struct Placement {
    Affine toFrame;               ///< From the input's pixels.
    Rectangle frame;              ///< All of the frame, to which results are clipped.
    std::array<Index, 2> input{}; ///< Its width and height, which may differ from image to image.
};

/// Turns images into a model's input, and reuses its buffers from image to image.
class Preprocessor {
public:
    Preprocessor(const Preprocessing& steps, const ImageInput& input);

    const Preprocessing& steps() const { return steps_; }
    const ImageInput& input() const { return input_; }

    /// The width and the height that the input has for `image`, whose pixels it does not read.
    std::array<Index, 2> sizeFor(const Image& image) const;

    /// `into` is one image's part of the input, of any element type, with room for `sizeFor`.
    Placement prepare(const Image& image, const TensorView& into);
    /// The same for the part of the image that `toFrame` gives the input; the fit is unused.
    Placement prepareCrop(const Image& image, const Affine& toFrame, const TensorView& into);

    /// Undoes the normalising of `tensor`, which is one image's part of the input.
    Image picture(const TensorView& tensor) const;

private:
    void normalise(const ImageInput& form, const TensorView& into);
    void normalise(const ImageInput& form, float* into) const;

    Preprocessing steps_;
    ImageInput input_;
    Resampler resampler_;
    std::vector<std::uint8_t> fitted_; ///< Red, green and blue, at the input's size.
    std::vector<float> staging_;       ///< For an input that is not float32.
};

/// The picture that `steps` would turn into these values.
Image pictureOf(const float* values, const ImageInput& form, const Preprocessing& steps);

} // namespace arenascope
