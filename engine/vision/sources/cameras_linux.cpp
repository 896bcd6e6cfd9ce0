#include "engine/vision/sources/cameras_linux.h"

#include <fcntl.h>
#include <linux/videodev2.h>
#include <opencv2/core/version.hpp>
#include <sys/ioctl.h>
#include <unistd.h>

#include <charconv>
#include <filesystem>
#include <fstream>
#include <set>

namespace arenascope {
namespace {

VideoSystem realVideoSystem() {
    return {"/dev", "/sys/class/video4linux",
            [](int descriptor, unsigned long request, void* answer) {
                return ioctl(descriptor, request, answer);
            },
            std::pair(CV_VERSION_MAJOR, CV_VERSION_MINOR) >= std::pair(4, 7)};
}

class VideoDevice {
public:
    VideoDevice(const VideoSystem& system, int number)
        : system_(system), path_(system.devices / ("video" + toText(number))),
          descriptor_(open(path_.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC)),
          openFault_(descriptor_ < 0 ? errno : 0) {}
    VideoDevice(const VideoDevice&) = delete;
    VideoDevice& operator=(const VideoDevice&) = delete;
    ~VideoDevice() {
        if (descriptor_ >= 0)
            close(descriptor_);
    }

    const std::string& path() const { return path_; }
    /// Zero, or the `errno`, as for `ask`.
    int openFault() const { return openFault_; }

    int ask(unsigned long request, void* answer) const {
        while (system_.control(descriptor_, request, answer) != 0)
            if (errno != EINTR)
                return errno;
        return 0;
    }

    /// Null for a node that gives OpenCV no pictures: a webcam has a second one for its metadata.
    std::optional<v4l2_buf_type> captureType() const {
        const std::uint32_t offered = abilities();
        if ((offered & V4L2_CAP_STREAMING) == 0)
            return std::nullopt;
        if ((offered & V4L2_CAP_VIDEO_CAPTURE) != 0)
            return V4L2_BUF_TYPE_VIDEO_CAPTURE;
        if ((offered & V4L2_CAP_VIDEO_CAPTURE_MPLANE) != 0 && system_.readsPlanes)
            return V4L2_BUF_TYPE_VIDEO_CAPTURE_MPLANE;
        return std::nullopt;
    }

    /// It gives nothing until a media controller's graph is set up, which OpenCV does not do.
    bool isPipelineEnd() const { return (abilities() & V4L2_CAP_IO_MC) != 0; }

    std::string name() const {
        v4l2_capability about{};
        if (ask(VIDIOC_QUERYCAP, &about) != 0)
            return {};
        return {std::begin(about.card), std::ranges::find(about.card, 0)};
    }

    std::vector<FrameSize> sizes(v4l2_buf_type type) const {
        std::set<FrameSize> found;
        for (v4l2_fmtdesc format{.type = type}; ask(VIDIOC_ENUM_FMT, &format) == 0; ++format.index)
            for (v4l2_frmsizeenum size{.pixel_format = format.pixelformat};
                 ask(VIDIOC_ENUM_FRAMESIZES, &size) == 0; ++size.index)
                addSizes(size, found);
        std::vector<FrameSize> sorted(found.begin(), found.end());
        std::ranges::sort(sorted, {}, [](FrameSize size) {
            return std::pair(Index{size.width} * size.height, size.width);
        });
        return sorted;
    }

    /// Each size of that format, at its highest rate.
    std::vector<CameraMode> modesOf(std::uint32_t fourcc, CameraMode::Format format) const {
        std::set<FrameSize> sizes;
        for (v4l2_frmsizeenum size{.pixel_format = fourcc}; ask(VIDIOC_ENUM_FRAMESIZES, &size) == 0;
             ++size.index) {
            if (size.type != V4L2_FRMSIZE_TYPE_DISCRETE) // It scales, so no size is nearest.
                return {};
            addSizes(size, sizes);
        }
        std::vector<CameraMode> modes;
        for (const FrameSize size : sizes) {
            double& rate = modes.emplace_back(CameraMode{size, format}).framesPerSecond;
            for (v4l2_frmivalenum offer{.pixel_format = fourcc,
                                        .width = static_cast<std::uint32_t>(size.width),
                                        .height = static_cast<std::uint32_t>(size.height)};
                 ask(VIDIOC_ENUM_FRAMEINTERVALS, &offer) == 0; ++offer.index) {
                const v4l2_fract least =
                    offer.type == V4L2_FRMIVAL_TYPE_DISCRETE ? offer.discrete : offer.stepwise.min;
                rate = std::max(rate, 1.0 * least.denominator / std::max(least.numerator, 1U));
            }
        }
        return modes;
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

    static void addSizes(const v4l2_frmsizeenum& offer, std::set<FrameSize>& sizes) {
        if (offer.type == V4L2_FRMSIZE_TYPE_DISCRETE) {
            sizes.insert(
                {static_cast<int>(offer.discrete.width), static_cast<int>(offer.discrete.height)});
            return;
        }
        // A device that scales to any size is offered at the usual ones.
        const v4l2_frmsize_stepwise& range = offer.stepwise;
        for (const auto& [width, height] :
             {std::pair{320U, 240U}, {640U, 480U}, {1280U, 720U}, {1920U, 1080U}})
            if (width >= range.min_width && width <= range.max_width &&
                height >= range.min_height && height <= range.max_height)
                sizes.insert({static_cast<int>(width), static_cast<int>(height)});
    }

    VideoSystem system_;
    std::string path_;
    int descriptor_;
    int openFault_;
};

std::set<int> videoDeviceNumbers(const VideoSystem& system) {
    constexpr std::string_view kPrefix = "video";
    std::set<int> numbers;
    std::error_code fault;
    for (std::filesystem::directory_iterator entry(system.devices, fault);
         !fault && entry != std::filesystem::directory_iterator(); entry.increment(fault)) {
        const std::string name = entry->path().filename();
        const char* end = name.data() + name.size();
        if (int number = -1;
            name.starts_with(kPrefix) &&
            std::from_chars(name.data() + kPrefix.size(), end, number).ptr == end && number >= 0)
            numbers.insert(number);
    }
    return numbers;
}

/// Anyone may read these, with no right to the device.
std::string videoDeviceAttribute(const VideoSystem& system, int number, const char* name) {
    std::ifstream file(system.attributes / ("video" + toText(number)) / name);
    std::string line;
    std::getline(file, line);
    return line;
}

std::optional<Camera> describeCamera(const VideoSystem& system, int number) {
    const VideoDevice device(system, number);
    Camera camera{"camera:" + toText(number), videoDeviceAttribute(system, number, "name")};
    if (device.openFault() != 0) {
        // It cannot be asked, but a webcam's first node is the one with the pictures.
        const std::string place = videoDeviceAttribute(system, number, "index");
        if (device.openFault() == ENODEV || device.openFault() == ENXIO ||
            (!place.empty() && place != "0"))
            return std::nullopt;
        camera.opens = false;
    } else if (const auto type = device.captureType(); type && !device.isPipelineEnd()) {
        camera.name = device.name();
        camera.sizes = device.sizes(*type);
    } else {
        return std::nullopt;
    }
    if (camera.name.empty())
        camera.name = device.path();
    return camera;
}

} // namespace

std::vector<Camera> camerasOf(const VideoSystem& system) {
    std::vector<Camera> cameras;
    for (const int number : videoDeviceNumbers(system))
        if (std::optional<Camera> camera = describeCamera(system, number))
            cameras.push_back(std::move(*camera));
    return cameras;
}

std::vector<Camera> listCameras() {
    return camerasOf(realVideoSystem());
}

CameraMode fastestMode(int number, std::optional<FrameSize> size) {
    const VideoDevice device(realVideoSystem(), number);
    std::vector<CameraMode> modes = device.modesOf(V4L2_PIX_FMT_YUYV, CameraMode::Format::Yuyv);
    std::ranges::copy(device.modesOf(V4L2_PIX_FMT_MJPEG, CameraMode::Format::Mjpg),
                      std::back_inserter(modes));
    const FrameSize wanted = size.value_or(FrameSize{640, 480});
    return modes.empty() ? CameraMode{size}
                         : std::ranges::min(modes, {}, [&](const CameraMode& mode) {
                               return std::tuple(std::abs(mode.size->width - wanted.width) +
                                                     std::abs(mode.size->height - wanted.height),
                                                 -mode.framesPerSecond, mode.format);
                           });
}

Status checkCameraDevice(int number) {
    const VideoDevice device(realVideoSystem(), number);
    if (device.openFault() != 0)
        return cameraFault(device.path(), device.openFault());
    const auto type = device.captureType();
    if (!type)
        return systemFailure("the device at {} captures no video; choose another camera",
                             device.path());
    // A busy device opens like any other. Only its owner may ask for buffers, even for none.
    v4l2_requestbuffers request{.count = 0, .type = *type, .memory = V4L2_MEMORY_MMAP};
    if (const int cause = device.ask(VIDIOC_REQBUFS, &request); cause == EBUSY || cause == ENODEV)
        return cameraFault(device.path(), cause);
    return {};
}

Failure cameraFault(const std::string& device, int cause) {
    switch (cause) {
    case ENOENT:
    case ENODEV:
    case ENXIO:
        return systemFailure("no camera is connected at {}; plug one in, or choose a folder of "
                             "images",
                             device);
    case EACCES:
    case EPERM:
        return systemFailure("no permission to use the camera at {}; join the group \"video\" and "
                             "log in again",
                             device);
    case EBUSY: return systemFailure("another program is using the camera at {}", device);
    default: return systemFailure("cannot open the camera at {}: {}", device, systemReason(cause));
    }
}

} // namespace arenascope
