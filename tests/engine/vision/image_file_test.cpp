#include "engine/vision/sources/image_file.h"
#include "tests/engine/vision/fixtures.h"

#include <fstream>

namespace arenascope::test {
namespace {

using namespace testing;

TEST(ImageFile, EveryFormDecodesToTheSameUprightPictureInSilence) {
    const auto near = [](double red, double green, double blue) {
        return Pointwise(DoubleNear(6), {red, green, blue});
    };
    int forms = 0;
    for (const auto& file : std::filesystem::directory_iterator(imagePath("quadrants"))) {
        SCOPED_TRACE(file.path());
        internal::CaptureStderr();
        const Result<Image> image = readImage(file);
        EXPECT_EQ(internal::GetCapturedStderr(), "");

        ASSERT_EQ(must(image).width, 32);
        ASSERT_EQ(image->height, 16);
        EXPECT_THAT(pixelAt(*image, 4, 4), near(255, 0, 0));
        EXPECT_THAT(pixelAt(*image, 28, 4), near(0, 255, 0));
        EXPECT_THAT(pixelAt(*image, 4, 12), near(0, 0, 255));
        ++forms;
    }
    EXPECT_GE(forms, 20);
}

int largestDifference(const Image& image, const std::string& hexPixels) {
    int largest = 0;
    for (std::size_t at = 0; at < hexPixels.size() / 2; ++at)
        largest = std::max(largest, std::abs(image.pixels.get()[at] -
                                             std::stoi(hexPixels.substr(2 * at, 2), nullptr, 16)));
    return largest;
}

TEST(ImageFile, EveryModeAndOrientationGivesPillowsPixels) {
    std::ifstream listing(imagePath("forms.txt"));
    std::string name;
    std::string hexPixels;
    int forms = 0;
    for (FrameSize size; listing >> name >> size.width >> size.height >> hexPixels; ++forms) {
        SCOPED_TRACE(name);
        internal::CaptureStderr();
        const Result<Image> image = readImage(imagePath("forms") / name);
        EXPECT_EQ(internal::GetCapturedStderr(), "");
        ASSERT_THAT(must(image), FieldsAre(size.width, size.height, _));
        // The libraries round differently when they mix in the black.
        EXPECT_LE(largestDifference(*image, hexPixels), name.starts_with("cmyk") ? 2 : 0);
    }
    EXPECT_GE(forms, 60);
}

double meanDifference(const Image& one, const Image& other) {
    const std::size_t count = one.rowBytes() * one.height;
    double sum = 0;
    for (std::size_t at = 0; at < count; ++at)
        sum += std::abs(one.pixels.get()[at] - other.pixels.get()[at]);
    return sum / count;
}

TEST(ImageFile, TheCorpusLandscapesDecodeUpright) {
    if (!exists(corpusPath("images")))
        GTEST_SKIP() << "there is no corpus";
    const Image upright = must(readImage(corpusPath("images/landscape_1.jpg")));
    for (int orientation = 2; orientation <= 8; ++orientation) {
        const Image image =
            must(readImage(corpusPath("images/landscape_" + toText(orientation) + ".jpg")));
        ASSERT_THAT(image, FieldsAre(upright.width, upright.height, _)) << orientation;
        // Each shows its own digit. A wrong turn or flip differs by over 50.
        EXPECT_LT(meanDifference(image, upright), 10) << orientation;
    }
}

TEST(ImageFile, HeicAndAvifGiveTheUprightColoursThatOtherReadersFind) {
    std::ifstream listing(imagePath("heif.txt"));
    std::string name;
    int forms = 0;
    for (FrameSize size; listing >> name >> size.width >> size.height; ++forms) {
        SCOPED_TRACE(name);
        const Image image = must(readImage(imagePath("heif") / name));
        ASSERT_THAT(image, FieldsAre(size.width, size.height, _));
        for (const std::array<int, 3>& found : quartersOf(image)) {
            std::array<double, 3> expected{};
            listing >> expected[0] >> expected[1] >> expected[2];
            EXPECT_THAT(found, Pointwise(DoubleNear(3), expected));
        }
    }
    EXPECT_GE(forms, 19);
}

TEST(ImageFile, EveryCutIsASilentErrorUnlessEveryPixelIsThere) {
    const TemporaryFolder folder;
    for (const char* name :
         {"forms/exif_6.jpg", "forms/progressive.jpg", "quadrants/restarts.jpg", "forms/colour.png",
          "forms/colour.webp", "forms/colour.bmp", "forms/palette.bmp", "forms/colour.tif",
          "forms/colour.ppm", "forms/colour.jp2", "forms/palette.gif", "heif/colour.heic",
          "heif/colour.avif"}) {
        SCOPED_TRACE(name);
        const std::string whole = readFile(imagePath(name));
        const Image picture = must(readImage(imagePath(name)));
        std::vector<Index> wrong;
        internal::CaptureStderr();
        const auto file = folder.write("cut", whole);
        // JPEG can end between any two scans or blocks.
        const int step = std::string_view(name).ends_with(".jpg") ? 1 : 5;
        for (Index size = std::ssize(whole) - 1; size >= 0; size -= step) {
            resize_file(file, size);
            const Result<Image> image = readImage(file);
            if (image && (image->width != picture.width || image->height != picture.height ||
                          meanDifference(*image, picture) > 0))
                wrong.push_back(size);
        }
        EXPECT_EQ(internal::GetCapturedStderr(), "");
        EXPECT_THAT(wrong, IsEmpty());
    }
}

TEST(ImageFile, AJpegWithEveryPixelNeedsNoEndMarker) {
    const TemporaryFolder folder;
    for (const char* name : {"forms/exif_6.jpg", "forms/progressive.jpg", "forms/grey.jpg",
                             "forms/cmyk.jpg", "quadrants/restarts.jpg"}) {
        SCOPED_TRACE(name);
        const std::string whole = readFile(imagePath(name));
        const Image picture = must(readImage(imagePath(name)));
        for (const std::string& rest :
             {std::string(), std::string("\xFF"), std::string(99, '\0')}) {
            const auto file = folder.write("a.jpg", whole.substr(0, whole.size() - 2) + rest);
            EXPECT_EQ(meanDifference(must(readImage(file)), picture), 0);
        }
    }
}

/// 256 by 256 grey pixels of 128. Each block is two zero bits: no difference, and no detail.
std::string flatJpeg() {
    using namespace std::string_literals;
    const std::string oneCode = "\1" + std::string(16, '\0');
    return "\xFF\xD8\xFF\xDB\0\x43\0"s + std::string(64, '\1') +
           "\xFF\xC0\0\x0B\x08\1\0\1\0\1\1\x11\0"s + "\xFF\xC4\0\x14\0"s + oneCode +
           "\xFF\xC4\0\x14\x10"s + oneCode + "\xFF\xDA\0\x08\1\1\0\0\x3F\0"s +
           std::string(32 * 32 * 2 / 8, '\0');
}

TEST(ImageFile, AJpegWhoseLastPixelsAreCodedAsZerosNeedsNoEndMarker) {
    const TemporaryFolder folder;
    const std::string whole = flatJpeg();
    for (const std::string& rest : {std::string("\xFF\xD9"), std::string(), std::string(2, '\0')})
        EXPECT_THAT(pixelAt(must(readImage(folder.write("a.jpg", whole + rest))), 255, 255),
                    Each(128));
    // The second is what a broken-off copy of a picture with more detail looks like.
    for (const std::string& bytes :
         {whole.substr(0, whole.size() - 1), whole + std::string(99, '\0')})
        EXPECT_THAT(errorOf(readImage(folder.write("a.jpg", bytes))), HasSubstr("cut off"));
}

TEST(ImageFile, AHeicOrAvifWhosePictureEndsInZerosIsAnError) {
    const TemporaryFolder folder;
    for (const char* name : {"colour.heic", "alpha.heic", "colour.avif"}) {
        SCOPED_TRACE(name);
        std::string bytes = readFile(imagePath("heif") / name);
        const std::string padding = std::string("\0\0\0\50free", 8) + std::string(32, '\0');
        EXPECT_TRUE(readImage(folder.write(name, bytes + padding)));
        bytes.replace(bytes.size() - 10, 10, 10, '\0');
        EXPECT_THAT(errorOf(readImage(folder.write(name, bytes))), HasSubstr("cut off"));
    }
}

TEST(ImageFile, AJpegThatLacksPixelsIsAnErrorWhateverFollows) {
    const TemporaryFolder folder;
    const std::string whole = readFile(imagePath("forms/colour.jpg"));
    const std::string cut = whole.substr(0, whole.size() - 30);
    for (const std::string& rest : {std::string("\xFF\xD9"), std::string(4096, '\0')})
        EXPECT_THAT(errorOf(readImage(folder.write("a.jpg", cut + rest))), HasSubstr("cut off"));
}

TEST(ImageFile, ErrorsNameTheFileAndTheCause) {
    const TemporaryFolder folder;
    const auto errorFor = [&](std::string_view bytes) {
        return errorOf(readImage(folder.write("a.jpg", bytes)));
    };
    const std::string jpeg = readFile(imagePath("quadrants/plain.jpg"));
    EXPECT_THAT(errorFor(jpeg.substr(0, jpeg.size() - 9)),
                EndsWith("a.jpg: the JPEG image is cut off"));
    EXPECT_THAT(errorFor(""), HasSubstr("is empty"));
    EXPECT_THAT(errorFor("<html>Not found</html>"), HasSubstr("does not hold an image"));
    EXPECT_THAT(errorFor("....ftypheic...."), HasSubstr("cut off or damaged"));
    EXPECT_THAT(errorFor(std::string_view("\0\0\0\x0CJXL ", 8)),
                HasSubstr("JPEG XL images are not supported"));
}

TEST(ImageFile, AnUnsupportedKindOfAKnownFormatIsNamed) {
    EXPECT_THAT(errorOf(readImage(imagePath("unsupported/float.tif"))),
                HasSubstr("more than 16 bits"));
    // Later releases of OpenCV give the first frame.
    EXPECT_THAT(errorOf(readImage(imagePath("unsupported/animated.webp"))),
                AnyOf(HasSubstr("animated WebP images are not supported"), "(no error)"));
}

TEST(ImageFile, DamageInsideAWholeFileIsAnError) {
    const TemporaryFolder folder;
    for (const auto& [name, mark] :
         {std::pair{"colour.png", "IDAT"}, {"colour.jpg", "\xFF\xC0"}, {"colour.webp", "VP8 "}}) {
        std::string bytes = readFile(imagePath("forms") / name);
        bytes.replace(bytes.find(mark) + 4, 12, 12, '\0');
        EXPECT_THAT(errorOf(readImage(folder.write(name, bytes))), HasSubstr("cut off")) << name;
    }
}

TEST(ImageFile, RefusesTooManyPixelsFromTheHeaderAlone) {
    const TemporaryFolder folder;
    for (const char* header : {"P6\n16000 16000\n255\n", "P6\n90000 90000\n255\n"})
        EXPECT_THAT(errorOf(readImage(folder.write("huge.ppm", header))),
                    HasSubstr("limit of 250 megapixels"));
}

} // namespace
} // namespace arenascope::test
