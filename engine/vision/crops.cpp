#include "engine/vision/crops.h"

#include <complex>

namespace arenascope {
namespace {

/// A turn and a scaling together are a product with a complex number.
using Complex = std::complex<float>;

/// The eyes, the nose and the corners of the mouth in ArcFace's pictures of 112×112.
constexpr std::array<Complex, 5> kFaceTemplate{{{38.2946F, 51.6963F},
                                                {73.5318F, 51.5014F},
                                                {56.0252F, 71.7366F},
                                                {41.5493F, 92.3655F},
                                                {70.7299F, 92.2041F}}};
constexpr float kFaceTemplateSide = 112;

Complex complexOf(Position at) {
    return {at.x, at.y};
}

/// Takes `from` to `to`, and multiplies by `factor` around it.
Affine similarity(Complex from, Complex to, Complex factor) {
    const Complex shift = to - factor * from;
    return {factor.real(), -factor.imag(), shift.real(),
            factor.imag(), factor.real(),  shift.imag()};
}

/// The inverse of the least-squares fit of the landmarks to the template.
Affine templateToFrame(std::span<const KeyPoint> landmarks) {
    Complex faceCentre;
    Complex templateCentre;
    for (std::size_t i = 0; i < kFaceTemplate.size(); ++i) {
        faceCentre += complexOf(landmarks[i].at) / 5.0F;
        templateCentre += kFaceTemplate[i] / 5.0F;
    }
    Complex correlation;
    float spread = 0;
    for (std::size_t i = 0; i < kFaceTemplate.size(); ++i) {
        const Complex offset = complexOf(landmarks[i].at) - faceCentre;
        correlation += std::conj(offset) * (kFaceTemplate[i] - templateCentre);
        spread += std::norm(offset);
    }
    return similarity(templateCentre, faceCentre,
                      std::abs(correlation) > 0 ? spread / correlation : 1);
}

} // namespace

Index landmarksFor(Alignment alignment) {
    return alignment == Alignment::Face    ? std::ssize(kFaceTemplate)
           : alignment == Alignment::Level ? 2
                                           : 0;
}

Affine cropOf(const Box& box, const SecondStage& second, const Preprocessor& preprocessor) {
    const auto width = static_cast<float>(preprocessor.input().width);
    const auto height = static_cast<float>(preprocessor.input().height);
    const bool aligned = std::ssize(box.landmarks) >= landmarksFor(second.alignment);
    if (aligned && second.alignment == Alignment::Face) {
        const float scale = kFaceTemplateSide / height;
        return templateToFrame(box.landmarks)
            .after(Affine::scaling(scale, scale, {(kFaceTemplateSide - width * scale) / 2, 0}));
    }

    RotatedRectangle area = box.shape();
    if (aligned && second.alignment == Alignment::Level)
        area.angle = std::arg(complexOf(box.landmarks[1].at) - complexOf(box.landmarks[0].at));
    float across = area.width * (1 + 2 * second.margin) / width;
    float down = area.height * (1 + 2 * second.margin) / height;
    if (preprocessor.steps().fit != Fit::Stretch)
        across = down = std::max(across, down);
    return area.pose().after(
        Affine::scaling(across, down, {-across * width / 2, -down * height / 2}));
}

} // namespace arenascope
