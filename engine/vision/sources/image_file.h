#pragma once

#include "engine/core/error.h"
#include "engine/vision/image.h"

#include <filesystem>

namespace arenascope {

/// In upper or lower case.
bool hasImageExtension(const std::filesystem::path& file);

/// Whether the file has an image's extension, or starts as an image does.
bool looksLikeImage(const std::filesystem::path& file);

/// Decodes by content, whatever the extension, and turns the picture upright.
/// Alpha is dropped, as the loaders that models are trained with drop it.
Result<Image> readImage(const std::filesystem::path& file);
/// A mask, which must be a PNG file.
Result<ClassImage> readClassImage(const std::filesystem::path& file);

} // namespace arenascope
