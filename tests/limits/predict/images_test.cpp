#include "tests/limits/json_nesting.h"

namespace arenascope::test {
namespace {

/// OpenCV's libraries take much of this before any image is read.
constexpr Caps kImageCaps{.memoryBytes = 512 * kMiB, .processorSeconds = 20};
/// 250 megapixels have a row less.
constexpr std::uint64_t kWide = 15'625;
constexpr std::uint64_t kHigh = 16'001;

std::string little(std::uint64_t value, int bytes) {
    std::string text;
    for (int i = 0; i < bytes; ++i)
        text += static_cast<char>(value >> 8 * i);
    return text;
}

std::string big(std::uint64_t value, int bytes) {
    const std::string reversed = little(value, bytes);
    return {reversed.rbegin(), reversed.rend()};
}

std::string pngChunk(const std::string& typeAndData) {
    std::uint32_t crc = ~0U;
    for (const char byte : typeAndData) {
        crc ^= static_cast<std::uint8_t>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ (crc & 1) * 0xEDB88320;
    }
    return big(typeAndData.size() - 4, 4) + typeAndData + big(~crc, 4);
}

std::string tiffWith(std::map<int, std::uint64_t> tags) {
    tags.insert({{258, 8}, {259, 8}, {262, 1}}); // Deflated bytes of grey.
    std::string bytes = "II" + little(42, 2) + little(8, 4) + little(tags.size(), 2);
    for (const auto& [tag, value] : tags)
        bytes += little(tag, 2) + little(4, 2) + little(1, 4) + little(value, 4);
    return bytes + std::string(300, '\0');
}

/// In tiles of 64×64, for each of which a decoder keeps some state for each channel.
std::string jpeg2000Code(std::uint64_t height, std::uint64_t channels) {
    std::string bytes = "\xFF\x4F\xFF\x51" + big(38 + 3 * channels, 2) + big(0, 2) + big(kWide, 4) +
                        big(height, 4) + big(0, 8) + big(64, 4) + big(64, 4) + big(0, 8) +
                        big(channels, 2);
    for (std::uint64_t channel = 0; channel < channels; ++channel)
        bytes += "\7\1\1";
    return bytes + "\xFF\xD9";
}

std::string oversizedJpeg() {
    std::string bytes = readFile(sourcePath("tests/references/images/forms/colour.jpg"));
    return bytes.replace(bytes.find("\xFF\xC0") + 5, 4, big(kHigh, 2) + big(kWide, 2));
}

std::string oversizedHeif(const std::string& name) {
    std::string bytes = readFile(sourcePath("tests/references/images/heif") / name);
    return bytes.replace(bytes.find("ispe") + 8, 8, big(kWide, 4) + big(kHigh, 4));
}

std::map<std::string, std::string> oversizedImages() {
    const std::string filler(64, '\0');
    return {
        {"a.jpg", oversizedJpeg()},
        {"a.heic", oversizedHeif("colour.heic")},
        {"a.avif", oversizedHeif("colour.avif")},
        {"a.png", "\x89PNG\r\n\x1A\n" +
                      pngChunk("IHDR" + big(kWide, 4) + big(kHigh, 4) + little(8, 5)) +
                      pngChunk("IDAT" + filler) + pngChunk("IEND")},
        {"a.bmp", "BM" + little(118, 8) + little(54, 4) + little(40, 4) + little(kWide, 4) +
                      little(kHigh, 4) + little(1, 2) + little(24, 2) + std::string(24, '\0') +
                      filler},
        {"a.webp", "RIFF" + little(82, 4) + "WEBPVP8L" + little(70, 4) + '/' +
                       little((kWide - 1) | (kHigh - 1) << 14, 5) + filler},
        {"a.tif", tiffWith({{256, kWide}, {257, kHigh}, {273, 200}, {278, kHigh}, {279, 10}})},
        {"tile.tif",
         tiffWith({{256, 16}, {257, 16}, {322, 16'000}, {323, 16'000}, {324, 200}, {325, 10}})},
        {"a.jp2", big(12, 4) + "jP  \r\n\x87\n" + big(0, 4) + "jp2c" + jpeg2000Code(kHigh, 1)},
        {"a.j2k", jpeg2000Code(kHigh, 1)},
        {"a.gif", "GIF89a" + little(kWide, 2) + little(kHigh, 2) + little(0, 3) + ',' +
                      little(0, 4) + little(1, 2) + little(1, 2) + '\0' + "\2\2\x44\1" + '\0' +
                      ';'},
        {"a.pgm", "P5\n15625 16001\n255\n" + filler},
        {"video.y4m", "YUV4MPEG2 W15625 H16001 F25:1 Cmono\nFRAME\n" + filler},
    };
}

class ImageLimits : public Capped {
protected:
    /// Each thread's stack counts against the cap.
    static Arguments predicting(const std::string& source) {
        return {"predict", "sample:digits", source, "--threads", "1"};
    }
};

TEST_F(ImageLimits, EachFormatIsRefusedFromItsHeader) {
    for (const auto& [name, bytes] : oversizedImages())
        expectRefused(predicting(folder.write(name, bytes)), "limit of 250 megapixels", kImageCaps);
}

TEST_F(ImageLimits, AnImageAtTheLimitIsRead) {
    const std::string header = "P5\n15625 16000\n255\n";
    const auto file = folder.write("a.pgm", header);
    resize_file(file, header.size() + kWide * (kHigh - 1));
    expectDone(predicting(file), {.memoryBytes = 2560 * kMiB, .processorSeconds = 60});
}

TEST_F(ImageLimits, Channels) {
    expectRefused(predicting(folder.write("a.jp2", jpeg2000Code(kHigh - 1, 16'000))),
                  "16000 channels; the limit is 4", kImageCaps);
}

TEST_F(ImageLimits, FileSize) {
    const auto file = folder.write("a.png", "");
    resize_file(file, 2048 * kMiB);
    expectRefused(predicting(file), "larger than the limit of 2.0 GiB", kImageCaps);
}

TEST_F(JsonNesting, RecipeAndLabels) {
    const std::string image = folder.write("a.pgm", "P5\n1 1\n255\n0");
    for (const char* flag : {"--recipe", "--labels"})
        expectLimited(
            [&](const std::string& json) {
                return Arguments{"predict",
                                 "sample:digits",
                                 image,
                                 "--threads",
                                 "1",
                                 flag,
                                 folder.write("a.json", json)};
            },
            "", kImageCaps);
}

} // namespace
} // namespace arenascope::test
