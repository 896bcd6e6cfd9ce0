#include "engine/vision/sources/image_file.h"
#include "tests/engine/vision/fixtures.h"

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

TEST(ImageFile, GreyOfEitherDepthBecomesEightBitColour) {
    for (const char* name : {"grey_8.png", "grey_16.png"}) {
        const Image image = must(readImage(imagePath(name)));
        EXPECT_THAT(pixelAt(image, 1, 0), Each(100)) << name;
        EXPECT_THAT(pixelAt(image, 2, 0), Each(255)) << name;
    }
}

TEST(ImageFile, EveryCutIsAnErrorAndTheOnlyMessage) {
    const TemporaryFolder folder;
    for (const char* name : {"exif_6.jpg", "progressive.jpg", "plain.png", "plain.webp",
                             "plain.bmp", "plain.tif", "plain.ppm"}) {
        const std::string whole = readFile(imagePath("quadrants") / name);
        internal::CaptureStderr();
        for (std::size_t size = 0; size < whole.size(); size += 1 + size / 16)
            EXPECT_FALSE(readImage(folder.write(name, whole.substr(0, size)))) << name << size;
        EXPECT_EQ(internal::GetCapturedStderr(), "") << name;
    }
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
    EXPECT_THAT(errorFor("....ftypheic...."), HasSubstr("HEIC images are not supported"));
}

TEST(ImageFile, RefusesTooManyPixelsFromTheHeaderAlone) {
    const TemporaryFolder folder;
    for (const char* header : {"P6\n16000 16000\n255\n", "P6\n90000 90000\n255\n"})
        EXPECT_THAT(errorOf(readImage(folder.write("huge.ppm", header))),
                    HasSubstr("limit of 250 megapixels"));
}

} // namespace
} // namespace arenascope::test
