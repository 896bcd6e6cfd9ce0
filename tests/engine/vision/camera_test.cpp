#include "engine/core/resource_scope.h"
#include "engine/vision/sources/cameras.h"
#include "tests/engine/vision/fading_video.h"
#include "tests/engine/vision/fixtures.h"
#include "tests/engine/vision/paced_capture.h"

#include <latch>
#include <semaphore>
#include <set>

namespace arenascope::test {
namespace {

using namespace testing;

Frame takeFrame(FrameSource& source) {
    return must(source.take({})).value();
}

/// A camera that captures its first frame, and then only when it is told to.
class SteppedCamera {
public:
    explicit SteppedCamera(std::vector<Image> images, PacedCapture::Script script = {}) {
        script.framesPerSecond = 1e6;
        script.beforeFrame = [this](Index frame) {
            if (frame == 0)
                return;
            captured_.release();
            allowed_.acquire();
        };
        source_ = must(pacedCamera(std::move(images), std::move(script)));
        captured_.acquire();
    }
    SteppedCamera(const SteppedCamera&) = delete;
    SteppedCamera& operator=(const SteppedCamera&) = delete;
    ~SteppedCamera() { allowed_.release(1'000'000'000); }

    void capture(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            allowed_.release();
            captured_.acquire();
        }
    }
    Frame take() { return takeFrame(*source_); }

private:
    std::counting_semaphore<> allowed_{0};
    std::counting_semaphore<> captured_{0};
    std::unique_ptr<FrameSource> source_;
};

TEST(CameraSource, GivesItsNewestFrameAndLeavesGapsForTheDropped) {
    SteppedCamera camera({plainImage(0, 0, 0), plainImage(1, 0, 0), plainImage(2, 0, 0)});
    const Frame first = camera.take();
    const auto before = std::chrono::steady_clock::now();
    camera.capture(5);
    const auto after = std::chrono::steady_clock::now();
    const Frame newest = camera.take();

    EXPECT_EQ(newest.source, "camera:0");
    EXPECT_EQ(newest.index, 5);
    EXPECT_EQ(pixelAt(must(newest.image), 0, 0)[0], 2);
    EXPECT_TRUE(before <= newest.arrived && newest.arrived <= after);
    EXPECT_LE(newest.decodeSeconds, std::chrono::duration<double>(after - newest.arrived).count());
    EXPECT_EQ(first.index, 0);
    EXPECT_EQ(pixelAt(must(first.image), 0, 0)[0], 0) << "a frame in use was written over";
}

TEST(CameraSource, ReusesTwoBuffersAndShowsThemOnTheMemoryPage) {
    SteppedCamera camera({plainImage(0, 0, 0)});
    std::set<const std::uint8_t*> buffers;
    for (int round = 0; round < 20; ++round) {
        camera.capture(3);
        buffers.insert(must(camera.take().image).pixels.get());
    }
    EXPECT_LE(buffers.size(), 2U);
    const MemoryHolder all = whoHoldsMemory();
    ASSERT_THAT(all.part("camera:0"), NotNull());
    EXPECT_THAT(all.part("camera:0")->part("Camera frames"),
                Pointee(Field(&MemoryHolder::bytes, 2U * Image::kChannels)));
}

TEST(CameraSource, DropsADamagedFrameButReportsALongRunOfThem) {
    SteppedCamera camera({plainImage(0, 0, 0)}, {.damaged = [](Index frame) { return frame > 1; }});
    camera.capture(2);
    EXPECT_EQ(camera.take().index, 1);
    camera.capture(40);
    EXPECT_EQ(errorOf(camera.take().image), "camera:0: frame 42 cannot be decoded");
}

TEST(CameraSource, Mirrors) {
    const auto camera = must(pacedCameraOf(imagePath("quadrants/plain.png"), {}, {.mirror = true}));
    const Image image = must(takeFrame(*camera).image);
    EXPECT_THAT(pixelAt(image, 0, 0), ElementsAre(0, 255, 0));
    EXPECT_THAT(pixelAt(image, 16, 0), ElementsAre(255, 0, 0));
    EXPECT_THAT(pixelAt(image, 31, 15), ElementsAre(0, 0, 255));
}

TEST(CameraSource, PlaysAVideoUntilItIsUnplugged) {
    const TemporaryFolder folder;
    const auto camera = must(pacedCameraOf(folder.write("fade.y4m", fadingVideo()),
                                           {.framesPerSecond = 200, .unpluggedAfter = 12}));
    EXPECT_EQ(camera->frameCount(), std::nullopt);
    EXPECT_EQ(camera->framesPerSecond(), 200);
    for (Index last = -1; last < 11;) {
        const Frame frame = takeFrame(*camera);
        ASSERT_GT(frame.index, std::exchange(last, frame.index));
        EXPECT_NEAR(pixelAt(must(frame.image), 0, 0)[1], 127.5 * (frame.index % 3), 2);
    }
    EXPECT_THAT(errorOf(camera->take({})), AllOf(StartsWith("camera:0"), HasSubstr("unplugged")));
}

TEST(CameraSource, WithNoFramesFailsWhenItIsOpened) {
    EXPECT_THAT(errorOf(pacedCamera({}, {.unpluggedAfter = 0})), HasSubstr("gives no frames"));
}

TEST(CameraSource, AWaitForAStalledOneCanBeCancelled) {
    const auto camera = must(pacedCamera({plainImage(0, 0, 0)}, {.stallsAfter = 1}));
    takeFrame(*camera);
    const std::stop_source stop;
    const std::jthread canceller([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        stop.request_stop();
    });
    EXPECT_EQ(errorOf(camera->take(stop.get_token())), "cancelled");
}

TEST(CameraSource, ClosesEvenIfItsDriverHangs) {
    const auto hung = std::make_shared<std::latch>(1);
    const auto released = std::make_shared<std::latch>(1);
    const auto hang = [=](Index frame) {
        if (frame == 1) {
            hung->count_down();
            released->wait();
        }
    };
    auto camera = must(pacedCamera({plainImage(0, 0, 0)}, {.beforeFrame = hang}));
    hung->wait();
    camera.reset();
    EXPECT_THAT(whoHoldsMemory().part("camera:0"), NotNull());

    released->count_down();
    while (whoHoldsMemory().part("camera:0") != nullptr)
        std::this_thread::yield();
}

TEST(Cameras, EachFaultHasItsOwnMessage) {
    const auto message = [](int cause) { return cameraFault("/dev/video2", cause).value().text(); };
    EXPECT_THAT(message(ENOENT), StartsWith("no camera is connected at /dev/video2"));
    EXPECT_THAT(message(ENODEV), StartsWith("no camera is connected"));
    EXPECT_THAT(message(EACCES), StartsWith("no permission"));
    EXPECT_THAT(message(EBUSY), StartsWith("another program"));
    EXPECT_THAT(message(EIO), EndsWith("Input/output error"));
}

} // namespace
} // namespace arenascope::test
