#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace arenascope {

struct ImageFraming {
    int orientation = 1;   ///< EXIF's.
    bool animated = false; ///< Set only for WebP, whose animations OpenCV 4.6 cannot read.
    // Set only where a decoder sets memory aside for them before it allocates the picture.
    std::uint64_t bufferedPixels = 0;
    std::uint64_t bufferedChannels = 0;
};

// Each looks over a file before a decoder sees it, since some decoders fill in what is missing
// without a word, some print their own, and few find every orientation. Null if it is cut off.

std::optional<ImageFraming> checkJpegFraming(std::string& bytes);
/// Also drops the chunks that do not bear on the pixels: libpng warns about many a colour profile.
std::optional<ImageFraming> checkPngFraming(std::string& bytes);
std::optional<ImageFraming> checkBmpFraming(std::string& bytes);
std::optional<ImageFraming> checkWebpFraming(std::string& bytes);
/// Also changes the tags that would make libtiff turn the picture, or multiply it by its alpha.
std::optional<ImageFraming> checkTiffFraming(std::string& bytes);
std::optional<ImageFraming> checkJpeg2000Framing(std::string& bytes);
/// Up to the end of the first frame.
std::optional<ImageFraming> checkGifFraming(std::string& bytes);

} // namespace arenascope
