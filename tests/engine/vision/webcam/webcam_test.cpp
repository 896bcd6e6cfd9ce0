#include "engine/vision/sources/cameras.h"
#include "engine/vision/sources/image_file.h"
#include "tests/engine/vision/webcam/stand_in.h"
#include "tests/support/results.h"

#include <gmock/gmock.h>

#include <thread>

namespace arenascope::test {
namespace {

using Mode = StandInWebcam::Mode;
using testing::HasSubstr;

class Webcam : public testing::Test {
protected:
    static constexpr Mode kRaw{V4L2_PIX_FMT_YUYV, 640, 480, 30};
    static constexpr Mode kCompressed{V4L2_PIX_FMT_MJPEG, 1280, 720, 30};

    void TearDown() override {
        // A source lets go of its device in the background.
        for (int wait = 0; wait < 5000 && webcam.isStreaming() && !webcam.isUnplugged; ++wait)
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        EXPECT_TRUE(!webcam.isStreaming() || webcam.isUnplugged);
    }
    static std::string faultOf(const std::string& name) {
        const auto source = openFrameSource(name);
        return source ? "" : source.error().text();
    }

    const std::filesystem::path jpeg = sourcePath("resources/samples/cards/yunet.jpg");
    StandInWebcam webcam{
        {{V4L2_PIX_FMT_YUYV, 1280, 720, 10}, kRaw, kCompressed, {V4L2_PIX_FMT_MJPEG, 640, 480, 30}},
        readFile(jpeg)};
};

TEST_F(Webcam, IsListedOnceWithItsSizes) {
    const std::vector<Camera> cameras = listCameras();
    ASSERT_EQ(cameras.size(), 1);
    EXPECT_EQ(cameras[0].source + ' ' + cameras[0].name, "camera:0 Stand-in webcam");
    EXPECT_THAT(cameras[0].sizes,
                testing::UnorderedElementsAre(FrameSize{640, 480}, FrameSize{1280, 720}));
    EXPECT_THAT(faultOf("camera:1"), HasSubstr("captures no video"));
}

TEST_F(Webcam, GivesRawFramesWhereTheyAreAsFastAndOutlastsShortOnes) {
    const auto source = must(openFrameSource("camera:0"));
    EXPECT_EQ(webcam.mode(), kRaw);
    for (int count = 0; count < 12; ++count) {
        const Image image = must(must(source->take({})).value().image);
        const std::uint8_t* last = image.pixels.get() + image.height * image.rowBytes() - 3;
        EXPECT_TRUE(image.width == 640 && last[0] > 250 && last[1] < 5 && last[2] < 5);
        webcam.cutsOddFrames = count > 5; // Once each buffer has been filled.
    }
}

TEST_F(Webcam, GivesJpegsWhereRawFramesAreSlowerAndDropsShortOnes) {
    webcam.cutsOddFrames = true;
    const auto source = must(openFrameSource("camera:0", {.size = FrameSize{1280, 720}}));
    EXPECT_EQ(webcam.mode(), kCompressed);
    EXPECT_EQ(source->framesPerSecond(), 30);
    const auto pixelsOf = [](const Image& image) {
        return std::vector(image.pixels.get(),
                           image.pixels.get() + image.height * image.rowBytes());
    };
    for (int count = 0; count < 5; ++count)
        EXPECT_TRUE(pixelsOf(must(must(source->take({})).value().image)) ==
                    pixelsOf(must(readImage(jpeg))));
}

TEST_F(Webcam, SaysThatItIsBusy) {
    webcam.isBusy = true;
    EXPECT_EQ(listCameras().size(), 1);
    EXPECT_THAT(faultOf("camera:0"), HasSubstr("another program"));
}

TEST_F(Webcam, SaysThatItWasUnplugged) {
    const auto source = must(openFrameSource("camera:0"));
    webcam.isUnplugged = true;
    Result<std::optional<Frame>> frame = source->take({});
    for (int count = 0; frame && count < 3; ++count)
        frame = source->take({});
    ASSERT_FALSE(frame);
    EXPECT_THAT(frame.error().text(), HasSubstr("unplugged"));
    EXPECT_TRUE(listCameras().empty());
    EXPECT_THAT(faultOf("camera:0"), HasSubstr("no camera is connected"));
}

} // namespace
} // namespace arenascope::test
