#include "engine/vision/sources/cameras_linux.h"

#include "engine/vision/sources/codecs.h"

#include <charconv>
#include <filesystem>
#include <fstream>
#include <set>

namespace arenascope {
namespace {

void addSizes(const v4l2_frmsizeenum& offer, std::set<FrameSize>& sizes) {
    if (offer.type == V4L2_FRMSIZE_TYPE_DISCRETE) {
        sizes.insert(
            {static_cast<int>(offer.discrete.width), static_cast<int>(offer.discrete.height)});
        return;
    }
    // A device that scales to any size is offered at the usual ones.
    const v4l2_frmsize_stepwise& range = offer.stepwise;
    for (const auto& [width, height] :
         {std::pair{320U, 240U}, {640U, 480U}, {1280U, 720U}, {1920U, 1080U}})
        if (width >= range.min_width && width <= range.max_width && height >= range.min_height &&
            height <= range.max_height)
            sizes.insert({static_cast<int>(width), static_cast<int>(height)});
}

std::string cardNameOf(const VideoDevice& device) {
    v4l2_capability about{};
    if (device.ask(VIDIOC_QUERYCAP, &about) != 0)
        return {};
    return {std::begin(about.card), std::ranges::find(about.card, 0)};
}

std::vector<FrameSize> sizesOf(const VideoDevice& device, v4l2_buf_type type) {
    std::set<FrameSize> found;
    for (v4l2_fmtdesc format{.type = type}; device.ask(VIDIOC_ENUM_FMT, &format) == 0;
         ++format.index)
        for (v4l2_frmsizeenum size{.pixel_format = format.pixelformat};
             device.ask(VIDIOC_ENUM_FRAMESIZES, &size) == 0; ++size.index)
            addSizes(size, found);
    std::vector<FrameSize> sorted(found.begin(), found.end());
    std::ranges::sort(sorted, {}, [](FrameSize size) {
        return std::pair(Index{size.width} * size.height, size.width);
    });
    return sorted;
}

/// Each size of that format, at its highest rate.
std::vector<CameraMode> modesOf(const VideoDevice& device, std::uint32_t fourcc,
                                CameraMode::Format format) {
    std::set<FrameSize> sizes;
    for (v4l2_frmsizeenum size{.pixel_format = fourcc};
         device.ask(VIDIOC_ENUM_FRAMESIZES, &size) == 0; ++size.index) {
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
             device.ask(VIDIOC_ENUM_FRAMEINTERVALS, &offer) == 0; ++offer.index) {
            const v4l2_fract least =
                offer.type == V4L2_FRMIVAL_TYPE_DISCRETE ? offer.discrete : offer.stepwise.min;
            rate = std::max(rate, 1.0 * least.denominator / std::max(least.numerator, 1U));
        }
    }
    return modes;
}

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
    const VideoDevice device(number, system);
    Camera camera{"camera:" + toText(number), videoDeviceAttribute(system, number, "name")};
    if (device.openFault() != 0) {
        // It cannot be asked, but a webcam's first node is the one with the pictures.
        const std::string place = videoDeviceAttribute(system, number, "index");
        if (device.openFault() == ENODEV || device.openFault() == ENXIO ||
            (!place.empty() && place != "0"))
            return std::nullopt;
        camera.opens = false;
    } else if (const auto type = device.captureType(); type && !device.isPipelineEnd()) {
        camera.name = cardNameOf(device);
        camera.sizes = sizesOf(device, *type);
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
    return camerasOf({});
}

CameraMode fastestMode(int number, std::optional<FrameSize> size) {
    const VideoDevice device(number);
    std::vector<CameraMode> modes = modesOf(device, V4L2_PIX_FMT_YUYV, CameraMode::Format::Yuyv);
    std::ranges::copy(modesOf(device, V4L2_PIX_FMT_MJPEG, CameraMode::Format::Mjpg),
                      std::back_inserter(modes));
    const FrameSize wanted = size.value_or(kUsualCameraSize);
    return modes.empty() ? CameraMode{size}
                         : std::ranges::min(modes, {}, [&](const CameraMode& mode) {
                               return std::tuple(std::abs(mode.size->width - wanted.width) +
                                                     std::abs(mode.size->height - wanted.height),
                                                 -mode.framesPerSecond, mode.format);
                           });
}

Status checkCameraDevice(int number) {
    const VideoDevice device(number);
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
