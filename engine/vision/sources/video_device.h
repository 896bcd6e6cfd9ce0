#pragma once

#include "engine/core/message.h"

#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <filesystem>
#include <optional>

namespace arenascope {

/// How Video4Linux is reached.
struct VideoSystem {
    std::filesystem::path devices = "/dev"; ///< Holds video0, video1 and so on.
    std::filesystem::path attributes = "/sys/class/video4linux"; ///< A folder for each of those.
    int (*control)(int, unsigned long, void*) = [](int descriptor, unsigned long request,
                                                   void* answer) {
        return ioctl(descriptor, request, answer);
    };
};

/// An open node of Video4Linux. All of it is here, since the codecs module uses it too.
class VideoDevice {
public:
    explicit VideoDevice(int number, const VideoSystem& system = {})
        : control_(system.control), path_(system.devices / ("video" + toText(number))),
          descriptor_(open(path_.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC)),
          openFault_(descriptor_ < 0 ? errno : 0) {}
    VideoDevice(const VideoDevice&) = delete;
    VideoDevice& operator=(const VideoDevice&) = delete;
    ~VideoDevice() {
        if (descriptor_ >= 0)
            close(descriptor_);
    }

    const std::string& path() const { return path_; }
    int descriptor() const { return descriptor_; }
    /// Zero, or the `errno`, as for `ask`.
    int openFault() const { return openFault_; }

    int ask(unsigned long request, void* answer) const {
        while (control_(descriptor_, request, answer) != 0)
            if (errno != EINTR)
                return errno;
        return 0;
    }

    /// Null for a node that streams no pictures: a webcam has a second one for its metadata.
    std::optional<v4l2_buf_type> captureType() const {
        const std::uint32_t offered = abilities();
        if ((offered & V4L2_CAP_STREAMING) == 0)
            return std::nullopt;
        if ((offered & V4L2_CAP_VIDEO_CAPTURE) != 0)
            return V4L2_BUF_TYPE_VIDEO_CAPTURE;
        if ((offered & V4L2_CAP_VIDEO_CAPTURE_MPLANE) != 0)
            return V4L2_BUF_TYPE_VIDEO_CAPTURE_MPLANE;
        return std::nullopt;
    }

    /// It gives nothing until a media controller's graph is set up, which we do not do.
    bool isPipelineEnd() const {
        constexpr std::uint32_t kIoMc = 0x20000000; // V4L2_CAP_IO_MC, which old headers lack.
        return (abilities() & kIoMc) != 0;
    }

private:
    /// This node's, where the driver tells them from the whole device's.
    std::uint32_t abilities() const {
        v4l2_capability about{};
        if (ask(VIDIOC_QUERYCAP, &about) != 0)
            return 0;
        return (about.capabilities & V4L2_CAP_DEVICE_CAPS) != 0 ? about.device_caps
                                                                : about.capabilities;
    }

    decltype(VideoSystem::control) control_;
    std::string path_;
    int descriptor_;
    int openFault_;
};

} // namespace arenascope
