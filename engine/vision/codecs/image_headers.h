#pragma once

#include "engine/core/error.h"

// The little that we read of image formats ourselves, because no decoder tells it, or not in time.

namespace arenascope {

inline constexpr std::string_view kExifPrefix("Exif\0\0", 6);

/// From 1 to 8. The data may start with `kExifPrefix`. A TIFF file is laid out in the same way.
int exifOrientation(std::string_view exif);

/// Empty if the file has no such chunk.
std::string_view webpChunk(std::string_view webp, std::string_view name);

/// Changes the tags that would make libtiff turn the picture, or multiply it by its alpha.
void neutraliseTiffTags(std::string& tiff);

// These decoders set memory aside before they allocate the picture, where our limit would see it.

Status checkTiffTiles(std::string_view tiff);
Status checkJpeg2000Header(std::string_view bytes);
/// Also finds a cut in the first frame, which FFmpeg would fill in without a word.
Status checkGifHeader(std::string_view gif);

} // namespace arenascope
