#pragma once

#include "engine/vision/sources/codecs.h"

// Each gives upright 8-bit RGB without alpha, prints nothing, and checks the size before it
// allocates. They may throw what OpenCV's matrices do.

namespace arenascope {

/// OpenCV would make up the rest of a file that is cut off.
Result<Image> decodeJpeg(std::string_view bytes);
/// OpenCV would let libpng print its warnings.
Result<Image> decodePng(std::string_view bytes);
/// The numbers as they are stored, with no palette applied.
Result<ClassImage> decodePngClasses(std::string_view bytes);
/// HEIC and AVIF.
Result<Image> decodeHeif(std::string_view bytes);
/// The first frame. OpenCV reads a GIF only as a video.
Result<Image> decodeGif(std::string_view bytes);
/// Any other format. It may change `bytes`.
Result<Image> decodeWithOpenCv(ImageFormat format, std::string& bytes);

/// Before any other use of OpenCV.
void prepareOpenCv();

inline Failure damagedImage() {
    return invalid("the image is cut off or damaged, and cannot be decoded");
}

inline Failure cutOffImage(std::string_view format) {
    return invalid("the {} image is cut off", format);
}

inline Failure noMemoryForImage() {
    return overLimit("there is not enough memory to decode the image");
}

} // namespace arenascope
