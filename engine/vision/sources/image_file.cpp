#include "engine/vision/sources/image_file.h"

#include "engine/core/source_file.h"
#include "engine/vision/sources/codecs.h"
#include "engine/vision/sources/image_framing.h"

#include <fcntl.h>
#include <unistd.h>

#include <cctype>
#include <limits>

namespace arenascope {
namespace {

using namespace std::string_view_literals;

struct ImageFormat {
    std::string_view name;
    std::vector<std::string_view> extensions;
    std::vector<std::string_view> signatures; ///< "?" stands for any byte.
    std::optional<ImageFraming> (*checkFraming)(std::string& bytes) = nullptr;
    bool supported = true;
};

const std::vector<ImageFormat>& imageFormats() {
    static const std::vector<ImageFormat> formats{
        {"JPEG", {".jpg", ".jpeg", ".jpe", ".jfif"}, {"\xFF\xD8\xFF"}, checkJpegFraming},
        {"PNG", {".png"}, {"\x89PNG\r\n\x1A\n"}, checkPngFraming},
        {"BMP", {".bmp", ".dib"}, {"BM?????????????\0\0\0"sv}, checkBmpFraming},
        {"WebP", {".webp"}, {"RIFF????WEBP"}, checkWebpFraming},
        {"TIFF", {".tif", ".tiff"}, {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}, checkTiffFraming},
        {"JPEG 2000", {".jp2"}, {"\0\0\0\x0CjP  "sv, "\xFF\x4F\xFF\x51"}, checkJpeg2000Framing},
        {"Netpbm",
         {".pbm", ".pgm", ".ppm", ".pnm"},
         {"P1\n", "P2\n", "P3\n", "P4\n", "P5\n", "P6\n"}},
        {"GIF", {".gif"}, {"GIF87a", "GIF89a"}, checkGifFraming},
        {"AVIF", {".avif"}, {"????ftypavif"}, nullptr, false},
        {"HEIC",
         {".heic", ".heif"},
         {"????ftyphei", "????ftyphev", "????ftypmif1"},
         nullptr,
         false},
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

/// OpenCV reads a GIF only as a video.
Result<Image> firstFrameOf(const std::filesystem::path& path) {
    const Codecs* codecs = TRY(loadCodecs());
    // Given the name, FFmpeg would take "a%20dog.jpg" for a pattern of numbered JPEG files.
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    const std::unique_ptr<Capture> capture = codecs->openVideo("/dev/fd/" + toText(descriptor));
    close(descriptor);
    const auto view = capture && capture->grab({}) ? capture->retrieve() : std::nullopt;
    if (!view)
        return invalid("the image is cut off or damaged, and cannot be decoded");
    Image image{view->width, view->height};
    const auto copy = std::make_shared<const std::vector<std::uint8_t>>(
        view->pixels, view->pixels + image.rowBytes() * image.height);
    image.pixels = {copy, copy->data()};
    return image;
}

Result<Image> decodeGif(const std::filesystem::path& path, std::string_view bytes) {
    const auto extentAt = [&](std::size_t at) {
        return Index{static_cast<std::uint8_t>(bytes[at + 1])} << 8 |
               static_cast<std::uint8_t>(bytes[at]);
    };
    if (extentAt(6) * extentAt(8) > kMaxImagePixels)
        return tooManyPixels();
    return firstFrameOf(path);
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
    const std::optional<ImageFraming> framing = format != nullptr && format->checkFraming != nullptr
                                                    ? format->checkFraming(bytes)
                                                    : ImageFraming();
    if (!framing)
        return invalid("the {} image is cut off", format->name);
    if (std::cmp_greater(framing->bufferedPixels, kMaxImagePixels))
        return tooManyPixels();
    if (constexpr std::uint64_t kMostChannels = 4; framing->bufferedChannels > kMostChannels)
        return overLimit("the image has {} channels; the limit is {}", framing->bufferedChannels,
                         kMostChannels);
    if (format != nullptr && format->name == "GIF")
        return decodeGif(path, bytes);

    Result<Image> image = TRY(loadCodecs())->decodeImage(bytes, framing->orientation);
    if (image || image.error().kind != ErrorKind::Invalid)
        return image;
    if (format == nullptr)
        return invalid("the file does not hold an image");
    if (framing->animated)
        return unsupported("animated {} images are not supported; convert it to JPEG or PNG",
                           format->name);
    if (format->name == "TIFF")
        return invalid("the TIFF image is cut off or damaged, or has more than 16 bits a sample");
    return image;
}

} // namespace

bool looksLikeImage(const std::filesystem::path& file) {
    // On a foreign disk, macOS keeps the attributes of "a.jpg" in "._a.jpg".
    if (hasImageExtension(file) && !file.filename().native().starts_with("._"))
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
