#include "engine/vision/sources/image_file.h"

#include "engine/core/lower_case.h"
#include "engine/core/source_file.h"
#include "engine/vision/sources/codecs.h"

#include <algorithm>
#include <limits>

namespace arenascope {
namespace {

using namespace std::string_view_literals;

struct ImageFileType {
    std::string_view name;
    std::optional<ImageFormat> format; ///< Null if it is not supported.
    std::vector<std::string_view> extensions;
    std::vector<std::string_view> signatures; ///< "?" stands for any byte.
};

const std::vector<ImageFileType>& imageFileTypes() {
    using enum ImageFormat;
    static const std::vector<ImageFileType> types{
        {"JPEG", Jpeg, {".jpg", ".jpeg", ".jpe", ".jfif"}, {"\xFF\xD8\xFF"}},
        {"PNG", Png, {".png"}, {"\x89PNG\r\n\x1A\n"}},
        {"BMP", Other, {".bmp", ".dib"}, {"BM?????????????\0\0\0"sv}},
        {"WebP", Webp, {".webp"}, {"RIFF????WEBP"}},
        {"TIFF", Tiff, {".tif", ".tiff"}, {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}},
        {"JPEG 2000", Jpeg2000, {".jp2"}, {"\0\0\0\x0CjP  "sv, "\xFF\x4F\xFF\x51"}},
        {"Netpbm",
         Other,
         {".pbm", ".pgm", ".ppm", ".pnm"},
         {"P1\n", "P2\n", "P3\n", "P4\n", "P5\n", "P6\n"}},
        {"GIF", Gif, {".gif"}, {"GIF87a", "GIF89a"}},
        {"AVIF", Heif, {".avif"}, {"????ftypavif", "????ftypavis"}},
        {"HEIC",
         Heif,
         {".heic", ".heif", ".hif"},
         {"????ftyphei", "????ftyphev", "????ftypmif1", "????ftypmsf1"}},
        {"JPEG XL", std::nullopt, {".jxl"}, {"\0\0\0\x0CJXL "sv}},
    };
    return types;
}

const ImageFileType* typeBySignature(std::string_view bytes) {
    const auto matches = [&](std::string_view signature) {
        return std::ranges::equal(signature, bytes.substr(0, signature.size()),
                                  [](char want, char got) { return want == '?' || want == got; });
    };
    for (const ImageFileType& type : imageFileTypes())
        if (std::ranges::any_of(type.signatures, matches))
            return &type;
    return nullptr;
}

Result<std::string> imageBytes(const std::filesystem::path& path) {
    const auto file = TRY(SourceFile::open(path));
    constexpr std::size_t kMaxBytes = std::numeric_limits<int>::max();
    if (file->size() == 0)
        return invalid("the file is empty");
    if (file->size() > kMaxBytes)
        return overLimit("the image file is larger than the limit of {}", bytesToText(kMaxBytes));
    return file->head(kMaxBytes);
}

Result<ClassImage> decodeClassImageFile(const std::filesystem::path& path) {
    const std::string bytes = TRY(imageBytes(path));
    if (const ImageFileType* type = typeBySignature(bytes);
        type == nullptr || type->format != ImageFormat::Png)
        return unsupported("a mask must be a PNG file");
    return TRY(loadCodecs())->decodeClassPng(bytes);
}

Result<Image> decodeImageFile(const std::filesystem::path& path) {
    std::string bytes = TRY(imageBytes(path));
    const ImageFileType* type = typeBySignature(bytes);
    if (type != nullptr && !type->format)
        return unsupported("{} images are not supported; convert it to JPEG or PNG", type->name);
    const Codecs* codecs = TRY(loadCodecs());
    Result<Image> image =
        codecs->decodeImage(type != nullptr ? *type->format : ImageFormat::Other, std::move(bytes));
    if (type == nullptr && !image && image.error().kind == ErrorKind::Invalid)
        return invalid("the file does not hold an image");
    return image;
}

} // namespace

bool hasImageExtension(const std::filesystem::path& file) {
    const std::string extension = lowerCase(file.extension().native());
    return std::ranges::any_of(imageFileTypes(), [&](const ImageFileType& type) {
        return std::ranges::count(type.extensions, extension) != 0;
    });
}

bool looksLikeImage(const std::filesystem::path& file) {
    // On a foreign disk, macOS keeps the attributes of "a.jpg" in "._a.jpg".
    if (hasImageExtension(file) && !file.filename().native().starts_with("._"))
        return true;
    // Merely opening a device can set it going.
    if (std::error_code ignored; !is_regular_file(file, ignored))
        return false;
    const auto head =
        SourceFile::open(file).and_then([](const auto& opened) { return opened->head(32); });
    return head && typeBySignature(*head) != nullptr;
}

Result<Image> readImage(const std::filesystem::path& file) {
    return inFile(file.string(), decodeImageFile(file));
}

Result<ClassImage> readClassImage(const std::filesystem::path& file) {
    return inFile(file.string(), decodeClassImageFile(file));
}

} // namespace arenascope
