#pragma once

#include "engine/vision/image.h"
#include "engine/vision/model_ports.h"

namespace arenascope {

/// Turns images into a model's input. It resizes as Pillow's antialiased bilinear filter does,
/// which most classifiers were evaluated with, and reuses its buffers from image to image.
class Preprocessor {
public:
    static Result<Preprocessor> create(const Preprocessing& steps, const ImageInput& input);

    /// `into` is one image's part of the input, of any element type.
    void prepare(const Image& image, const TensorView& into);

private:
    /// Which source pixels make each target pixel along one axis.
    struct Filter {
        struct Window {
            int first = 0;
            int count = 0;
        };
        std::vector<Window> windows;
        std::vector<float> weights; ///< `stride` of them for each window.
        Index stride = 0;

        /// Maps the middle `kept` pixels of `sourceSize` onto `targetSize`.
        void plan(int sourceSize, double kept, Index targetSize);
    };

    Preprocessor(const Preprocessing& steps, const ImageInput& input)
        : steps_(steps), input_(input) {}

    void planFilters(const Image& image);
    void blendRows(const Image& image, Index y);
    void writeRow(Index y, float* target) const;

    Preprocessing steps_;
    ImageInput input_;
    Filter vertical_;
    Filter horizontal_;
    std::vector<float> blendedRow_;
    std::vector<float> staging_; ///< For an input that is not float32.
};

} // namespace arenascope
