#include "tests/engine/vision/webcam/stand_in.h"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <ranges>
#include <thread>

namespace arenascope::test {
namespace {

constexpr std::uint32_t kBufferStride = 8 << 20;
std::atomic<StandInWebcam*> thePluggedIn;

std::string redirected(const char* path) {
    const StandInWebcam* webcam = thePluggedIn;
    return webcam != nullptr ? webcam->redirect(path) : path;
}

int describeNode(std::uint32_t ability, v4l2_capability& about) {
    about = {.driver = "uvcvideo", .card = "Stand-in webcam", .bus_info = "usb-1"};
    about.capabilities =
        V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_META_CAPTURE | V4L2_CAP_STREAMING | V4L2_CAP_DEVICE_CAPS;
    about.device_caps = V4L2_CAP_STREAMING | ability;
    return 0;
}

/// The entry of that index, among those of `all` that are `wanted`.
const StandInWebcam::Mode* nth(const std::vector<StandInWebcam::Mode>& all, std::uint32_t index,
                               const auto& wanted) {
    const auto found =
        std::ranges::find_if(all, [&](const auto& mode) { return wanted(mode) && index-- == 0; });
    return found == all.end() ? nullptr : &*found;
}

} // namespace

StandInWebcam::StandInWebcam(std::vector<Mode> modes, std::string frame)
    : modes_(std::move(modes)), frame_(std::move(frame)), mode_(modes_.front()) {
    // The node is a file, so that mmap and poll need no stand-in.
    resize_file(devices_.write("video0", ""), std::uintmax_t{VIDEO_MAX_FRAME} * kBufferStride);
    devices_.write("video1", "");
    thePluggedIn = this;
}

StandInWebcam::~StandInWebcam() {
    thePluggedIn = nullptr;
}

StandInWebcam::Mode StandInWebcam::mode() const {
    const std::scoped_lock lock(mutex_);
    return mode_;
}

bool StandInWebcam::isStreaming() const {
    const std::scoped_lock lock(mutex_);
    return isStreaming_;
}

std::string StandInWebcam::redirect(const std::string& path) const {
    if (path != "/dev" && !path.starts_with("/dev/video"))
        return path;
    return (isUnplugged ? devices_.path() / "gone" : devices_.path()).native() + path.substr(4);
}

std::optional<int> StandInWebcam::control(int descriptor, unsigned request, void* argument) {
    std::error_code ignored;
    const auto node =
        std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), ignored);
    if (!equivalent(node.parent_path(), devices_.path(), ignored))
        return std::nullopt;
    if (request == VIDIOC_DQBUF)
        std::this_thread::sleep_for(std::chrono::milliseconds(1000 / mode().framesPerSecond));
    const std::scoped_lock lock(mutex_);
    if (isUnplugged)
        return ENODEV;
    const std::uint32_t pictures =
        hasPlanes ? V4L2_CAP_VIDEO_CAPTURE_MPLANE : V4L2_CAP_VIDEO_CAPTURE;
    if (request == VIDIOC_QUERYCAP)
        return describeNode(node.filename() == "video0" ? pictures : V4L2_CAP_META_CAPTURE,
                            *static_cast<v4l2_capability*>(argument));
    if (node.filename() != "video0")
        return EINVAL;
    int answer = enumerate(request, argument);
    answer = answer == ENOTTY ? configure(request, argument) : answer;
    return answer == ENOTTY ? stream(descriptor, request, argument) : answer;
}

int StandInWebcam::enumerate(unsigned request, void* argument) const {
    const Mode* found = nullptr;
    if (request == VIDIOC_ENUM_FMT) {
        auto& asked = *static_cast<v4l2_fmtdesc*>(argument);
        found = nth(modes_, asked.index, [&](const Mode& mode) {
            return &mode == &*std::ranges::find(modes_, mode.format, &Mode::format);
        });
        asked.pixelformat = found != nullptr ? found->format : 0;
    } else if (request == VIDIOC_ENUM_FRAMESIZES) {
        auto& asked = *static_cast<v4l2_frmsizeenum*>(argument);
        found = nth(modes_, asked.index,
                    [&](const Mode& mode) { return mode.format == asked.pixel_format; });
        asked.type = V4L2_FRMSIZE_TYPE_DISCRETE;
        asked.discrete = found != nullptr ? v4l2_frmsize_discrete{found->width, found->height}
                                          : v4l2_frmsize_discrete();
    } else if (request == VIDIOC_ENUM_FRAMEINTERVALS) {
        auto& asked = *static_cast<v4l2_frmivalenum*>(argument);
        found = nth(modes_, asked.index, [&](const Mode& mode) {
            return mode.format == asked.pixel_format && mode.width == asked.width &&
                   mode.height == asked.height;
        });
        asked.type = V4L2_FRMIVAL_TYPE_DISCRETE;
        asked.discrete = {1, found != nullptr ? found->framesPerSecond : 1};
    } else {
        return ENOTTY;
    }
    return found != nullptr ? 0 : EINVAL;
}

int StandInWebcam::configure(unsigned request, void* argument) {
    if (request == VIDIOC_G_PARM || request == VIDIOC_S_PARM) {
        static_cast<v4l2_streamparm*>(argument)->parm.capture = {
            .capability = V4L2_CAP_TIMEPERFRAME, .timeperframe = {1, mode_.framesPerSecond}};
        return request == VIDIOC_S_PARM && isStreaming_ ? EBUSY : 0;
    }
    if (request != VIDIOC_G_FMT && request != VIDIOC_S_FMT)
        return ENOTTY;
    auto& asked = *static_cast<v4l2_format*>(argument);
    if (V4L2_TYPE_IS_MULTIPLANAR(asked.type) != hasPlanes)
        return EINVAL;
    v4l2_pix_format& format = asked.fmt.pix; // Both forms start alike.
    if (request == VIDIOC_S_FMT) {
        if (isBusy || buffers_ > 0)
            return EBUSY;
        // A driver never refuses a format: it gives the nearest that it has.
        mode_ = std::ranges::min(modes_, {}, [&](const Mode& mode) {
            return std::pair(mode.format != format.pixelformat,
                             std::abs(1.0 * mode.width - format.width));
        });
    }
    const auto fill = [&](auto& picture) {
        picture = {mode_.width, mode_.height, mode_.format, V4L2_FIELD_NONE};
        picture.ycbcr_enc = encoding;
        picture.quantization = range;
    };
    if (hasPlanes) {
        fill(asked.fmt.pix_mp);
        asked.fmt.pix_mp.num_planes = 1;
        asked.fmt.pix_mp.plane_fmt[0] = {frameBytes(), stride};
    } else {
        fill(format);
        format.bytesperline = stride;
        format.sizeimage = frameBytes();
    }
    return 0;
}

void StandInWebcam::describe(v4l2_buffer& buffer) const {
    (hasPlanes ? buffer.m.planes->length : buffer.length) = frameBytes();
    (hasPlanes ? buffer.m.planes->m.mem_offset : buffer.m.offset) = buffer.index * kBufferStride;
}

int StandInWebcam::stream(int descriptor, unsigned request, void* argument) {
    auto* buffer = static_cast<v4l2_buffer*>(argument);
    switch (request) {
    case VIDIOC_REQBUFS:
        if (isBusy || isStreaming_)
            return EBUSY;
        buffers_ = static_cast<v4l2_requestbuffers*>(argument)->count;
        queued_.clear();
        return 0;
    case VIDIOC_QBUF:
        if (buffer->index >= buffers_ || std::ranges::count(queued_, buffer->index) > 0)
            return EINVAL;
        queued_.push_back(buffer->index);
        [[fallthrough]];
    case VIDIOC_QUERYBUF: describe(*buffer); return buffer->index < buffers_ ? 0 : EINVAL;
    case VIDIOC_DQBUF: return dequeue(descriptor, *buffer);
    case VIDIOC_STREAMOFF: queued_.clear(); [[fallthrough]];
    case VIDIOC_STREAMON:
        isStreaming_ = request == VIDIOC_STREAMON && buffers_ > 0;
        return buffers_ > 0 ? 0 : EINVAL;
    default: return ENOTTY;
    }
}

int StandInWebcam::dequeue(int descriptor, v4l2_buffer& buffer) {
    if (!isStreaming_ || queued_.empty())
        return isStreaming_ ? EAGAIN : EINVAL;
    std::string frame = frame_;
    if (mode_.format == V4L2_PIX_FMT_YUYV) {
        frame.resize(std::size_t{2} * mode_.width * mode_.height);
        for (std::size_t at = 0; at < frame.size(); at += 4)
            std::ranges::copy(std::string_view("\x51\x5A\x51\xF0"), &frame[at]); // BT.601's red.
    }
    const Damage damage = sequence_ % 2 == 1 ? oddFrames.load() : Damage::None;
    if (damage == Damage::Cut)
        frame.resize(frame.size() * 3 / 4);
    buffer.index = queued_.front();
    queued_.pop_front();
    describe(buffer);
    (hasPlanes ? buffer.m.planes->bytesused : buffer.bytesused) = frame.size();
    buffer.sequence = sequence_++;
    buffer.flags = V4L2_BUF_FLAG_MAPPED | (damage == Damage::Flagged ? V4L2_BUF_FLAG_ERROR : 0);
    const off_t offset = off_t{buffer.index} * kBufferStride;
    return pwrite(descriptor, frame.data(), frame.size(), offset) < 0 ? EIO : 0;
}

// Under the C library's names, which its headers declare in ways of their own.
// NOLINTBEGIN(misc-use-internal-linkage)
#pragma GCC visibility push(default)
int openBelow(int folder, const char* path, int flags, mode_t mode) __asm__("openat");
int openPath(const char* path, int flags, mode_t mode) __asm__("open");
int openChecked(const char* path, int flags) __asm__("__open_2");
int controlDevice(int descriptor, unsigned long request, void* argument) __asm__("ioctl");
#pragma GCC visibility pop
// NOLINTEND(misc-use-internal-linkage)

int openBelow(int folder, const char* path, int flags, mode_t mode) {
    return static_cast<int>(syscall(SYS_openat, folder, redirected(path).c_str(), flags, mode));
}

int openPath(const char* path, int flags, mode_t mode) {
    return openBelow(AT_FDCWD, path, flags, mode);
}

int openChecked(const char* path, int flags) {
    return openBelow(AT_FDCWD, path, flags, 0);
}

int controlDevice(int descriptor, unsigned long request, void* argument) {
    StandInWebcam* webcam = thePluggedIn;
    const auto fault =
        webcam != nullptr ? webcam->control(descriptor, request, argument) : std::nullopt;
    if (!fault)
        return static_cast<int>(syscall(SYS_ioctl, descriptor, request, argument));
    errno = *fault;
    return *fault == 0 ? 0 : -1;
}

} // namespace arenascope::test
