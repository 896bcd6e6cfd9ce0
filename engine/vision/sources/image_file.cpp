#include "engine/vision/sources/image_file.h"

#include "engine/core/source_file.h"
#include "engine/vision/sources/codecs.h"

#include <cctype>
#include <limits>

namespace arenascope {
namespace {

using namespace std::string_view_literals;

/// Checks a file's framing before a decoder sees it, since some fill in what is missing without a
/// word and others print their own. False if the file is cut off.
using FramingCheck = bool (*)(std::string& bytes);

std::uint64_t bigEndianAt(std::string_view bytes, std::size_t offset, std::size_t width) {
    std::uint64_t number = 0;
    for (const char byte : bytes.substr(offset, width))
        number = number << 8 | static_cast<std::uint8_t>(byte);
    return number;
}

std::uint64_t littleEndian32At(std::string_view bytes, std::size_t offset) {
    return __builtin_bswap32(bigEndianAt(bytes, offset, 4));
}

bool checkJpegFraming(std::string& bytes) {
    // Segments are skipped by their length, because a thumbnail in one has an end marker too.
    for (std::size_t at = 2; (at = bytes.find('\xFF', at)) < bytes.size() - 3;) {
        if (bytes[at + 1] == '\xDA')
            return bytes.find("\xFF\xD9", at) != std::string::npos;
        at += bytes[at + 1] == '\xFF' ? 1 : 2 + bigEndianAt(bytes, at + 2, 2);
    }
    return false;
}

/// Also drops the chunks that do not bear on the pixels: libpng warns about many a colour profile.
bool checkPngFraming(std::string& bytes) {
    constexpr std::size_t kSignatureBytes = 8;
    constexpr std::size_t kFramingBytes = 12;
    std::string kept = bytes.substr(0, kSignatureBytes);
    for (auto rest = std::string_view(bytes).substr(kSignatureBytes);
         rest.size() >= kFramingBytes;) {
        const std::uint64_t length = bigEndianAt(rest, 0, 4) + kFramingBytes;
        if (length > rest.size())
            break;
        const std::string_view type = rest.substr(4, 4);
        if (const bool critical = (type[0] & 0x20) == 0; critical || type == "eXIf")
            kept += rest.substr(0, length);
        if (type == "IEND") {
            bytes = std::move(kept);
            return true;
        }
        rest.remove_prefix(length);
    }
    return false;
}

bool checkBmpFraming(std::string& bytes) {
    return littleEndian32At(bytes, 2) <= bytes.size();
}

bool checkWebpFraming(std::string& bytes) {
    return littleEndian32At(bytes, 4) + 8 <= bytes.size();
}

struct ImageFormat {
    std::string_view name;
    std::vector<std::string_view> extensions;
    std::vector<std::string_view> signatures; ///< "?" stands for any byte.
    FramingCheck checkFraming = nullptr;
    bool supported = true;
};

const std::vector<ImageFormat>& imageFormats() {
    static const std::vector<ImageFormat> formats{
        {"JPEG", {".jpg", ".jpeg", ".jpe", ".jfif"}, {"\xFF\xD8\xFF"}, checkJpegFraming},
        {"PNG", {".png"}, {"\x89PNG\r\n\x1A\n"}, checkPngFraming},
        {"BMP", {".bmp", ".dib"}, {"BM?????????????\0\0\0"sv}, checkBmpFraming},
        {"WebP", {".webp"}, {"RIFF????WEBP"}, checkWebpFraming},
        {"TIFF", {".tif", ".tiff"}, {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}},
        {"JPEG 2000", {".jp2"}, {"\0\0\0\x0CjP  "sv}},
        {"Netpbm",
         {".pbm", ".pgm", ".ppm", ".pnm"},
         {"P1\n", "P2\n", "P3\n", "P4\n", "P5\n", "P6\n"}},
        {"GIF", {".gif"}, {"GIF87a", "GIF89a"}, nullptr, false},
        {"AVIF", {".avif"}, {"????ftypavif"}, nullptr, false},
        {"HEIC", {".heic", ".heif"}, {"????ftyphei", "????ftypmif1"}, nullptr, false},
        {"JPEG XL", {".jxl"}, {"\0\0\0\x0CJXL "sv}, nullptr, false},
    };
    return formats;
}

const ImageFormat* formatBySignature(std::string_view bytes) {
    const auto matches = [&](std::string_view signature) {
        return std::ranges::equal(signature, bytes.substr(0, signature.size()),
                                  [](char want, char got) { return want == '?' || want == got; });
    };
    for (const ImageFormat& format : imageFormats())
        if (std::ranges::any_of(format.signatures, matches))
            return &format;
    return nullptr;
}

bool hasImageExtension(const std::filesystem::path& file) {
    std::string extension = file.extension();
    for (char& letter : extension)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return std::ranges::any_of(imageFormats(), [&](const ImageFormat& format) {
        return std::ranges::count(format.extensions, extension) != 0;
    });
}

Result<Image> decodeImageFile(const std::filesystem::path& path) {
    const auto file = TRY(SourceFile::open(path));
    constexpr std::size_t kMaxBytes = std::numeric_limits<int>::max();
    if (file->size() == 0)
        return invalid("the file is empty");
    if (file->size() > kMaxBytes)
        return overLimit("the image file is larger than the limit of {}", bytesToText(kMaxBytes));

    std::string bytes = TRY(file->head(kMaxBytes));
    const ImageFormat* format = formatBySignature(bytes);
    if (format != nullptr && !format->supported)
        return unsupported("{} images are not supported; convert it to JPEG or PNG", format->name);
    if (format != nullptr && format->checkFraming != nullptr && !format->checkFraming(bytes))
        return invalid("the {} image is cut off", format->name);

    Result<Image> image = TRY(loadCodecs())->decodeImage(bytes);
    if (!image && format == nullptr && image.error().kind == ErrorKind::Invalid)
        return invalid("the file does not hold an image");
    return image;
}

} // namespace

bool looksLikeImage(const std::filesystem::path& file) {
    if (hasImageExtension(file))
        return true;
    // Merely opening a device can set it going.
    if (std::error_code ignored; !is_regular_file(file, ignored))
        return false;
    const auto head =
        SourceFile::open(file).and_then([](const auto& opened) { return opened->head(32); });
    return head && formatBySignature(*head) != nullptr;
}

Result<Image> readImage(const std::filesystem::path& file) {
    return inFile(file.string(), decodeImageFile(file));
}

} // namespace arenascope
