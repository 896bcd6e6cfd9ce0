#include "engine/vision/sources/cameras.h"
#include "engine/vision/sources/image_file.h"
#include "tests/engine/vision/webcam/stand_in.h"
#include "tests/support/results.h"

#include <gmock/gmock.h>

#include <thread>

namespace arenascope::test {
namespace {

using Mode = StandInWebcam::Mode;
using Damage = StandInWebcam::Damage;
using testing::HasSubstr;

void expectLastPixel(const Image& image, const std::array<int, 3>& colour) {
    const std::uint8_t* last = image.pixels.get() + image.height * image.rowBytes() - 3;
    for (int channel = 0; channel < 3; ++channel)
        EXPECT_NEAR(last[channel], colour[channel], 3);
}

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

TEST_F(Webcam, GivesRawFramesWhereTheyAreAsFast) {
    const auto source = must(openFrameSource("camera:0"));
    EXPECT_EQ(webcam.mode(), kRaw);
    const Image image = must(must(source->take({})).value().image);
    EXPECT_EQ(image.width, 640);
    expectLastPixel(image, {255, 0, 0});
}

TEST_F(Webcam, DropsEveryShortOrFlaggedFrame) {
    for (const bool hasPlanes : {false, true})
        for (const Damage damage : {Damage::Cut, Damage::Flagged})
            for (const std::uint32_t format : {V4L2_PIX_FMT_YUYV, V4L2_PIX_FMT_MJPEG}) {
                StandInWebcam faulty({{format, 640, 480, 200}}, readFile(jpeg));
                faulty.hasPlanes = hasPlanes;
                faulty.oddFrames = damage;
                const auto source = must(openFrameSource("camera:0"));
                for (int count = 0; count < 8; ++count) {
                    const Frame frame = must(source->take({})).value();
                    EXPECT_TRUE(frame.image && frame.index % 2 == 0) << frame.index;
                }
            }
}

TEST_F(Webcam, ReadsOtherFormatsWithPaddedRowsAndTheirOwnColours) {
    constexpr int kHeight = 16;
    const auto rows = [](const std::vector<int>& pixels, std::size_t used, std::size_t stride,
                         int count) {
        std::string all(stride * count, 16);
        for (std::size_t at = 0; at < all.size(); ++at)
            if (at % stride < used)
                all[at] = static_cast<char>(pixels[at % stride % pixels.size()]);
        return all;
    };
    const std::string luma = rows({81}, 32, 48, kHeight);
    const std::string blue = rows({90}, 16, 24, kHeight / 2);
    const std::string red = rows({240}, 16, 24, kHeight / 2);
    const std::string blueFirst = blue + red;
    const std::string redFirst = red + blue;
    const std::string packed = rows({90, 81, 240, 81}, 64, 80, kHeight);
    std::string mosaic;
    for (int row = 0; row < kHeight; ++row)
        mosaic += row % 2 == 0 ? rows({96, 64}, 32, 48, 1) : rows({64, 32}, 32, 48, 1);
    struct Case {
        std::uint32_t format;
        std::uint32_t stride;
        std::string frame;
        std::array<int, 3> colour{255, 0, 0};
        v4l2_quantization range = V4L2_QUANTIZATION_DEFAULT;
        v4l2_ycbcr_encoding encoding = V4L2_YCBCR_ENC_DEFAULT;
    };
    for (const Case& given : std::initializer_list<Case>{
             {V4L2_PIX_FMT_UYVY, 80, packed},
             {V4L2_PIX_FMT_UYVY, 80, packed, {238, 14, 14}, V4L2_QUANTIZATION_FULL_RANGE},
             {V4L2_PIX_FMT_UYVY, 80, packed, {255, 24, 0}, {}, V4L2_YCBCR_ENC_709},
             {V4L2_PIX_FMT_NV12, 48, luma + rows({90, 240}, 32, 48, kHeight / 2)},
             {V4L2_PIX_FMT_YUV420, 48, luma + blueFirst},
             {V4L2_PIX_FMT_YVU420, 48, luma + redFirst},
             {V4L2_PIX_FMT_XBGR32, 144, rows({32, 64, 96, 1}, 128, 144, kHeight), {96, 64, 32}},
             {V4L2_PIX_FMT_SRGGB8, 48, mosaic, {96, 64, 32}},
             {V4L2_PIX_FMT_GREY, 48, luma, {81, 81, 81}}}) {
        SCOPED_TRACE(std::string(reinterpret_cast<const char*>(&given.format), 4));
        StandInWebcam other({{given.format, 32, kHeight, 200}}, given.frame);
        other.stride = given.stride;
        other.range = given.range;
        other.encoding = given.encoding;
        other.oddFrames = Damage::Cut;
        const auto source = must(openFrameSource("camera:0"));
        for (int count = 0; count < 3; ++count) {
            const Frame frame = must(source->take({})).value();
            EXPECT_EQ(frame.index % 2, 0);
            expectLastPixel(must(frame.image), given.colour);
        }
    }
}

TEST_F(Webcam, GivesJpegsWhereRawFramesAreSlowerAndDropsShortOnes) {
    webcam.oddFrames = Damage::Cut;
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
