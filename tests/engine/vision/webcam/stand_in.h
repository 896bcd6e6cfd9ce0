#pragma once

#include "tests/support/files.h"

#include <linux/videodev2.h>

#include <atomic>
#include <deque>
#include <mutex>
#include <optional>
#include <vector>

namespace arenascope::test {

/// While it lives, /dev holds a USB webcam for this process: video0 with its pictures, and video1
/// with its metadata. It answers ioctl as the kernel's "Video for Linux API" describes.
class StandInWebcam {
public:
    struct Mode {
        std::uint32_t format = V4L2_PIX_FMT_YUYV;
        std::uint32_t width = 0;
        std::uint32_t height = 0;
        std::uint32_t framesPerSecond = 0;

        bool operator==(const Mode&) const = default;
    };

    /// It starts in the first mode. Its YUYV frames are red, and those of any other format are
    /// `frame`.
    StandInWebcam(std::vector<Mode> modes, std::string frame);
    StandInWebcam(const StandInWebcam&) = delete;
    StandInWebcam& operator=(const StandInWebcam&) = delete;
    ~StandInWebcam();

    Mode mode() const;
    bool isStreaming() const;

    std::atomic<bool> isBusy = false; ///< Another program owns its buffers.
    std::atomic<bool> isUnplugged = false;
    enum class Damage { None, Cut, Flagged };
    std::atomic<Damage> oddFrames = Damage::None;

    // These are set before it is opened.
    bool hasPlanes = false; ///< It speaks only the multi-planar API.
    std::uint32_t stride = 0;
    v4l2_quantization range = V4L2_QUANTIZATION_DEFAULT;
    v4l2_ycbcr_encoding encoding = V4L2_YCBCR_ENC_DEFAULT;

    /// What stands for that path; itself, if it is none of the webcam's.
    std::string redirect(const std::string& path) const;
    /// Zero or an `errno`. Null if the descriptor is none of the webcam's.
    std::optional<int> control(int descriptor, unsigned request, void* argument);

private:
    int enumerate(unsigned request, void* argument) const;
    int configure(unsigned request, void* argument);
    int stream(int descriptor, unsigned request, void* argument);
    int dequeue(int descriptor, v4l2_buffer& buffer);
    void describe(v4l2_buffer& buffer) const;
    std::uint32_t frameBytes() const { return 2 * std::max(stride, mode_.width) * mode_.height; }

    TemporaryFolder devices_;
    const std::vector<Mode> modes_;
    const std::string frame_;
    mutable std::mutex mutex_;
    Mode mode_;
    std::uint32_t buffers_ = 0;
    std::deque<std::uint32_t> queued_;
    std::uint32_t sequence_ = 0;
    bool isStreaming_ = false;
};

} // namespace arenascope::test
