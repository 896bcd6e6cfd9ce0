#include "engine/vision/sources/image_framing.h"

#include <algorithm>
#include <cstdint>

namespace arenascope {
namespace {

constexpr std::string_view kExifPrefix("Exif\0\0", 6);
constexpr std::uint64_t kOrientationTag = 274;
constexpr std::uint64_t kTileWidthTag = 322;
constexpr std::uint64_t kTileHeightTag = 323;
constexpr std::uint64_t kExtraSamplesTag = 338;

std::string_view partOf(std::string_view bytes, std::uint64_t offset, std::uint64_t length) {
    return bytes.substr(std::min<std::uint64_t>(offset, bytes.size()), length);
}

std::uint64_t bigEndianAt(std::string_view bytes, std::uint64_t offset, std::size_t width) {
    std::uint64_t number = 0;
    for (const char byte : partOf(bytes, offset, width))
        number = number << 8 | static_cast<std::uint8_t>(byte);
    return number;
}

std::uint64_t littleEndianAt(std::string_view bytes, std::uint64_t offset, std::size_t width) {
    std::uint64_t number = 0;
    for (int shift = 0; const char byte : partOf(bytes, offset, width)) {
        number |= std::uint64_t{static_cast<std::uint8_t>(byte)} << shift;
        shift += 8;
    }
    return number;
}

struct TiffNumber {
    std::size_t lowByteAt = 0;
    std::uint64_t value = 0;
};

/// A tag with one small number, in the first directory of a TIFF file. EXIF data is laid out as
/// one.
std::optional<TiffNumber> findTiffTag(std::string_view tiff, std::uint64_t tag) {
    const bool bigEndian = tiff.starts_with("MM");
    const auto numberAt = [&](std::uint64_t offset, std::size_t width) {
        return bigEndian ? bigEndianAt(tiff, offset, width) : littleEndianAt(tiff, offset, width);
    };
    const bool bigTiff = numberAt(2, 2) == 43;
    const std::size_t word = bigTiff ? 8 : 4;
    const std::size_t countBytes = bigTiff ? 8 : 2;
    const std::size_t entryBytes = 4 + 2 * word;
    const std::uint64_t directory = std::min<std::uint64_t>(numberAt(word, word), tiff.size());

    std::uint64_t entry = directory + countBytes;
    for (std::uint64_t left = numberAt(directory, countBytes);
         left > 0 && entry + entryBytes <= tiff.size(); --left, entry += entryBytes) {
        const std::uint64_t type = numberAt(entry + 2, 2);
        const std::size_t width = type == 3 ? 2 : type == 4 ? 4 : 0;
        if (numberAt(entry, 2) == tag && width != 0 && numberAt(entry + 4, word) == 1)
            return TiffNumber{entry + 4 + word + (bigEndian ? width - 1 : 0),
                              numberAt(entry + 4 + word, width)};
    }
    return std::nullopt;
}

ImageFraming framingFromExif(std::string_view exif) {
    if (exif.starts_with(kExifPrefix))
        exif.remove_prefix(kExifPrefix.size());
    const std::optional<TiffNumber> tag = findTiffTag(exif, kOrientationTag);
    const int orientation = tag ? static_cast<std::uint8_t>(tag->value) : 1;
    return {orientation >= 1 && orientation <= 8 ? orientation : 1};
}

} // namespace

std::optional<ImageFraming> checkJpegFraming(std::string& bytes) {
    std::string_view exif;
    // Segments are skipped by their length, because a thumbnail in one has an end marker too.
    for (std::size_t at = 2; (at = bytes.find('\xFF', at)) < bytes.size() - 3;) {
        if (bytes[at + 1] == '\xDA' && bytes.find("\xFF\xD9", at) == std::string::npos)
            break;
        if (bytes[at + 1] == '\xDA')
            return framingFromExif(exif);
        const std::uint64_t length = bigEndianAt(bytes, at + 2, 2);
        if (const std::string_view content = partOf(bytes, at + 4, length);
            bytes[at + 1] == '\xE1' && exif.empty() && content.starts_with(kExifPrefix))
            exif = content;
        at += bytes[at + 1] == '\xFF' ? 1 : 2 + length;
    }
    return std::nullopt;
}

std::optional<ImageFraming> checkPngFraming(std::string& bytes) {
    constexpr std::size_t kSignatureBytes = 8;
    constexpr std::size_t kFramingBytes = 12;
    ImageFraming framing;
    std::string kept = bytes.substr(0, kSignatureBytes);
    for (auto rest = std::string_view(bytes).substr(kSignatureBytes);
         rest.size() >= kFramingBytes;) {
        const std::uint64_t length = bigEndianAt(rest, 0, 4) + kFramingBytes;
        if (length > rest.size())
            break;
        const std::string_view type = rest.substr(4, 4);
        if (const bool critical = (type[0] & 0x20) == 0; critical)
            kept += rest.substr(0, length);
        if (type == "eXIf")
            framing = framingFromExif(rest.substr(8, length - kFramingBytes));
        if (type == "IEND") {
            bytes = std::move(kept);
            return framing;
        }
        rest.remove_prefix(length);
    }
    return std::nullopt;
}

std::optional<ImageFraming> checkBmpFraming(std::string& bytes) {
    if (littleEndianAt(bytes, 2, 4) > bytes.size())
        return std::nullopt;
    return ImageFraming();
}

std::optional<ImageFraming> checkWebpFraming(std::string& bytes) {
    if (littleEndianAt(bytes, 4, 4) + 8 > bytes.size())
        return std::nullopt;
    for (std::uint64_t at = 12; at + 8 <= bytes.size();) {
        const std::uint64_t length = littleEndianAt(bytes, at + 4, 4);
        if (partOf(bytes, at, 4) == "EXIF")
            return framingFromExif(partOf(bytes, at + 8, length));
        if (partOf(bytes, at, 4) == "ANIM")
            return ImageFraming{.animated = true};
        at += 8 + length + length % 2;
    }
    return ImageFraming();
}

std::optional<ImageFraming> checkTiffFraming(std::string& bytes) {
    constexpr char kPremultipliedAlpha = 1;
    ImageFraming framing = framingFromExif(bytes);
    if (const auto tag = findTiffTag(bytes, kOrientationTag))
        bytes[tag->lowByteAt] = 1;
    if (const auto tag = findTiffTag(bytes, kExtraSamplesTag))
        bytes[tag->lowByteAt] = kPremultipliedAlpha;
    // A tile may be far larger than the picture.
    framing.bufferedPixels = findTiffTag(bytes, kTileWidthTag).value_or(TiffNumber()).value *
                             findTiffTag(bytes, kTileHeightTag).value_or(TiffNumber()).value;
    return framing;
}

std::optional<ImageFraming> checkJpeg2000Framing(std::string& bytes) {
    constexpr std::string_view kCodeStart = "\xFF\x4F\xFF\x51"; // With the marker of its sizes.
    std::uint64_t at = 0;
    while (partOf(bytes, at, 4) != kCodeStart) {
        const bool isLong = bigEndianAt(bytes, at, 4) == 1;
        const std::uint64_t header = isLong ? 16 : 8;
        const std::uint64_t box =
            isLong ? bigEndianAt(bytes, at + 8, 8) : bigEndianAt(bytes, at, 4);
        const std::uint64_t step = partOf(bytes, at + 4, 4) == "jp2c" ? header : box;
        if (step < header || step >= bytes.size() - at)
            return std::nullopt;
        at += step;
    }
    const auto extentAt = [&](std::uint64_t end) {
        const std::uint64_t last = bigEndianAt(bytes, end, 4);
        return last - std::min(bigEndianAt(bytes, end + 8, 4), last);
    };
    return ImageFraming{.bufferedPixels = extentAt(at + 8) * extentAt(at + 12),
                        .bufferedChannels = bigEndianAt(bytes, at + 40, 2)};
}

std::optional<ImageFraming> checkGifFraming(std::string& bytes) {
    const auto paletteBytes = [&](std::size_t flagsAt) -> std::size_t {
        const std::uint64_t flags = bigEndianAt(bytes, flagsAt, 1);
        return (flags & 0x80) != 0 ? 6 << (flags & 7) : 0;
    };
    for (std::size_t at = 13 + paletteBytes(10); at < bytes.size(); ++at) {
        const bool picture = bytes[at] == ',';
        at += picture ? 11 + paletteBytes(at + 9) : 2;
        while (at < bytes.size() && bytes[at] != '\0')
            at += 1 + bigEndianAt(bytes, at, 1);
        if (picture && at < bytes.size())
            return ImageFraming();
    }
    return std::nullopt;
}

} // namespace arenascope
