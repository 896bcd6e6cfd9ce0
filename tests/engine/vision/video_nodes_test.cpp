#ifdef __linux__

#include "engine/vision/sources/cameras_linux.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

#include <linux/videodev2.h>
#include <unistd.h>

namespace arenascope::test {
namespace {

/// Each node is a file that holds its capabilities.
class VideoNodes : public testing::Test {
protected:
    static constexpr std::uint32_t kWebcam = V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING;

    static int answer(int descriptor, unsigned long request, void* into) {
        errno = EINVAL;
        if (request != VIDIOC_QUERYCAP)
            return -1;
        auto& about = *static_cast<v4l2_capability*>(into);
        about.capabilities = kWebcam | V4L2_CAP_DEVICE_CAPS; // Those of all the device's nodes.
        return pread(descriptor, &about.device_caps, sizeof about.device_caps, 0) > 0 ? 0 : -1;
    }

    void add(int number, std::uint32_t capabilities) const {
        folder.write("video" + toText(number),
                     {reinterpret_cast<const char*>(&capabilities), sizeof capabilities});
    }
    /// Not even root can open a folder for writing.
    void addForbidden(int number) const {
        create_directory(folder.path() / ("video" + toText(number)));
    }

    std::string listed() const {
        std::string sources;
        for (const Camera& camera : camerasOf(system))
            sources += camera.source + ' ';
        return sources;
    }

    TemporaryFolder folder;
    VideoSystem system{folder.path(), folder.path() / "sys", answer};
};

TEST_F(VideoNodes, ALaptopStartsOnItsWebcamBehindDozensOfOthers) {
    for (int number = 0; number < 32; ++number)
        add(number, kWebcam | V4L2_CAP_META_CAPTURE | 0x20000000); // V4L2_CAP_IO_MC
    EXPECT_THAT(errorOf(firstCamera(camerasOf(system))), testing::StartsWith("no camera"));
    add(32, V4L2_CAP_META_CAPTURE | V4L2_CAP_STREAMING);
    add(33, V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_READWRITE);
    add(34, V4L2_CAP_VIDEO_M2M | V4L2_CAP_STREAMING);
    add(40, kWebcam);
    add(100, kWebcam);
    EXPECT_EQ(listed(), "camera:40 camera:100 ");
    EXPECT_EQ(must(firstCamera(camerasOf(system))), "camera:40");
}

TEST_F(VideoNodes, AMultiPlanarOneCounts) {
    add(0, V4L2_CAP_VIDEO_CAPTURE_MPLANE | V4L2_CAP_STREAMING);
    EXPECT_EQ(listed(), "camera:0 ");
}

TEST_F(VideoNodes, AForbiddenOneIsFirstOnlyWhereThereIsNoOther) {
    addForbidden(0);
    EXPECT_EQ(must(firstCamera(camerasOf(system))), "camera:0");
    add(2, kWebcam);
    EXPECT_EQ(listed(), "camera:0 camera:2 ");
    EXPECT_EQ(must(firstCamera(camerasOf(system))), "camera:2");
}

} // namespace
} // namespace arenascope::test

#endif
