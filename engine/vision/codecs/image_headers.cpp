#include "engine/vision/codecs/image_headers.h"

#include "engine/vision/codecs/image_decoders.h"

#include <algorithm>
#include <cstdint>

namespace arenascope {
namespace {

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

/// A tag with one small number, in the first directory of a TIFF file.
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

Status checkPixels(std::uint64_t width, std::uint64_t height) {
    if (std::cmp_greater(width * height, kMaxImagePixels))
        return tooManyPixels();
    return {};
}

} // namespace

int exifOrientation(std::string_view exif) {
    if (exif.starts_with(kExifPrefix))
        exif.remove_prefix(kExifPrefix.size());
    const std::optional<TiffNumber> tag = findTiffTag(exif, kOrientationTag);
    const int orientation = tag ? static_cast<std::uint8_t>(tag->value) : 1;
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

std::string_view webpChunk(std::string_view webp, std::string_view name) {
    for (std::uint64_t at = 12; at + 8 <= webp.size();) {
        const std::uint64_t length = littleEndianAt(webp, at + 4, 4);
        if (partOf(webp, at, 4) == name)
            return partOf(webp, at + 8, length);
        at += 8 + length + length % 2;
    }
    return {};
}

void neutraliseTiffTags(std::string& tiff) {
    constexpr char kPremultipliedAlpha = 1;
    if (const auto tag = findTiffTag(tiff, kOrientationTag))
        tiff[tag->lowByteAt] = 1;
    if (const auto tag = findTiffTag(tiff, kExtraSamplesTag))
        tiff[tag->lowByteAt] = kPremultipliedAlpha;
}

Status checkTiffTiles(std::string_view tiff) {
    // A tile may be far larger than the picture.
    return checkPixels(findTiffTag(tiff, kTileWidthTag).value_or(TiffNumber()).value,
                       findTiffTag(tiff, kTileHeightTag).value_or(TiffNumber()).value);
}

Status checkJpeg2000Header(std::string_view bytes) {
    constexpr std::string_view kCodeStart = "\xFF\x4F\xFF\x51"; // With the marker of its sizes.
    std::uint64_t at = 0;
    while (partOf(bytes, at, 4) != kCodeStart) {
        const bool isLong = bigEndianAt(bytes, at, 4) == 1;
        const std::uint64_t header = isLong ? 16 : 8;
        const std::uint64_t box =
            isLong ? bigEndianAt(bytes, at + 8, 8) : bigEndianAt(bytes, at, 4);
        const std::uint64_t step = partOf(bytes, at + 4, 4) == "jp2c" ? header : box;
        if (step < header || step >= bytes.size() - at)
            return cutOffImage("JPEG 2000");
        at += step;
    }
    const auto extentAt = [&](std::uint64_t end) {
        const std::uint64_t last = bigEndianAt(bytes, end, 4);
        return last - std::min(bigEndianAt(bytes, end + 8, 4), last);
    };
    constexpr std::uint64_t kMostChannels = 4;
    if (const std::uint64_t channels = bigEndianAt(bytes, at + 40, 2); channels > kMostChannels)
        return overLimit("the image has {} channels; the limit is {}", channels, kMostChannels);
    return checkPixels(extentAt(at + 8), extentAt(at + 12));
}

Status checkGifHeader(std::string_view gif) {
    const auto paletteBytes = [&](std::size_t flagsAt) -> std::size_t {
        const std::uint64_t flags = bigEndianAt(gif, flagsAt, 1);
        return (flags & 0x80) != 0 ? 6 << (flags & 7) : 0;
    };
    for (std::size_t at = 13 + paletteBytes(10); at < gif.size(); ++at) {
        const bool picture = gif[at] == ',';
        at += picture ? 11 + paletteBytes(at + 9) : 2;
        while (at < gif.size() && gif[at] != '\0')
            at += 1 + bigEndianAt(gif, at, 1);
        if (picture && at < gif.size())
            return checkPixels(littleEndianAt(gif, 6, 2), littleEndianAt(gif, 8, 2));
    }
    return cutOffImage("GIF");
}

} // namespace arenascope
