#include "engine/vision/codecs/camera.h"
#include "engine/vision/codecs/image_decoders.h"
#include "engine/vision/codecs/rgb_converter.h"
#include "engine/vision/sources/video_device.h"

#include <poll.h>
#include <sys/mman.h>

extern "C" {
#include <libavutil/imgutils.h>
}

// OpenCV does not tell how much of a buffer the driver has filled, nor that it flagged an error.

namespace arenascope {
namespace {

struct CameraFormat {
    std::uint32_t fourcc = 0;
    AVPixelFormat pixels = AV_PIX_FMT_NONE; ///< None for JPEG.
};

/// The best first.
constexpr auto kCameraFormats = std::to_array<CameraFormat>({
    {V4L2_PIX_FMT_YUYV, AV_PIX_FMT_YUYV422},
    {V4L2_PIX_FMT_UYVY, AV_PIX_FMT_UYVY422},
    {V4L2_PIX_FMT_YVYU, AV_PIX_FMT_YVYU422},
    {V4L2_PIX_FMT_RGB24, AV_PIX_FMT_RGB24},
    {V4L2_PIX_FMT_BGR24, AV_PIX_FMT_BGR24},
    {V4L2_PIX_FMT_XBGR32, AV_PIX_FMT_BGR0},
    {V4L2_PIX_FMT_ABGR32, AV_PIX_FMT_BGR0},
    {V4L2_PIX_FMT_NV12, AV_PIX_FMT_NV12},
    {V4L2_PIX_FMT_NV21, AV_PIX_FMT_NV21},
    {V4L2_PIX_FMT_YUV420, AV_PIX_FMT_YUV420P},
    {V4L2_PIX_FMT_YVU420, AV_PIX_FMT_YUV420P},
    {V4L2_PIX_FMT_YUV411P, AV_PIX_FMT_YUV411P},
    {V4L2_PIX_FMT_MJPEG},
    {V4L2_PIX_FMT_JPEG},
    {V4L2_PIX_FMT_SBGGR8, AV_PIX_FMT_BAYER_BGGR8},
    {V4L2_PIX_FMT_SGBRG8, AV_PIX_FMT_BAYER_GBRG8},
    {V4L2_PIX_FMT_SGRBG8, AV_PIX_FMT_BAYER_GRBG8},
    {V4L2_PIX_FMT_SRGGB8, AV_PIX_FMT_BAYER_RGGB8},
    {V4L2_PIX_FMT_GREY, AV_PIX_FMT_GRAY8},
    {V4L2_PIX_FMT_Y16, AV_PIX_FMT_GRAY16LE},
    {V4L2_PIX_FMT_Y12, AV_PIX_FMT_GRAY12LE},
    {V4L2_PIX_FMT_Y10, AV_PIX_FMT_GRAY10LE},
});

class V4l2Camera final : public Capture {
public:
    explicit V4l2Camera(int number)
        : device_(number), type_(device_.captureType().value_or(V4L2_BUF_TYPE_VIDEO_CAPTURE)) {}
    ~V4l2Camera() override {
        device_.ask(VIDIOC_STREAMOFF, &type_);
        for (const std::span<char> buffer : buffers_)
            munmap(buffer.data(), buffer.size());
    }

    bool start(const CameraMode& mode) {
        const auto isTaken = [&](const CameraFormat& format) {
            return setFormat(format, mode.size.value_or(kUsualCameraSize));
        };
        const bool givesJpegs =
            mode.format == CameraMode::Format::Mjpg && isTaken({V4L2_PIX_FMT_MJPEG});
        if (!givesJpegs && std::ranges::none_of(kCameraFormats, isTaken))
            return false;
        setRate(mode.framesPerSecond);
        return mapBuffers() && device_.ask(VIDIOC_STREAMON, &type_) == 0;
    }

    bool grab(const std::stop_token& stop) override {
        constexpr int kWatchMs = 100;
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
        while (!stop.stop_requested() && std::chrono::steady_clock::now() < deadline) {
            pollfd ready{device_.descriptor(), POLLIN, 0};
            poll(&ready, 1, kWatchMs);
            v4l2_buffer buffer = describeBuffer(0);
            if (const int fault = device_.ask(VIDIOC_DQBUF, &buffer); fault != EAGAIN)
                return fault == 0 && keepAndReturn(buffer);
        }
        return false;
    }

    std::optional<PixelView> retrieve() override {
        try {
            return format_.pixels == AV_PIX_FMT_NONE ? fromJpeg() : fromPixels();
        } catch (const std::exception&) {
            return std::nullopt;
        }
    }

    std::optional<Index> frameCount() const override { return std::nullopt; }
    std::optional<double> framesPerSecond() const override { return rate_; }

private:
    bool hasPlanes() const { return type_ == V4L2_BUF_TYPE_VIDEO_CAPTURE_MPLANE; }

    bool setFormat(const CameraFormat& wanted, FrameSize size) {
        v4l2_format format{.type = type_};
        const auto negotiate = [&](auto& picture, const auto& stride) {
            picture.width = size.width;
            picture.height = size.height;
            picture.pixelformat = wanted.fourcc;
            // A driver answers with another format where it lacks this one.
            if (device_.ask(VIDIOC_S_FMT, &format) != 0 || picture.pixelformat != wanted.fourcc)
                return false;
            format_ = wanted;
            stride_ = static_cast<int>(stride);
            frame_->width = static_cast<int>(picture.width);
            frame_->height = static_cast<int>(picture.height);
            frame_->format = wanted.pixels;
            const auto encoding = picture.ycbcr_enc != V4L2_YCBCR_ENC_DEFAULT
                                      ? static_cast<v4l2_ycbcr_encoding>(picture.ycbcr_enc)
                                      : V4L2_MAP_YCBCR_ENC_DEFAULT(picture.colorspace);
            if (encoding == V4L2_YCBCR_ENC_709)
                frame_->colorspace = AVCOL_SPC_BT709;
            if (picture.quantization == V4L2_QUANTIZATION_FULL_RANGE)
                frame_->color_range = AVCOL_RANGE_JPEG;
            return true;
        };
        return hasPlanes()
                   ? negotiate(format.fmt.pix_mp, format.fmt.pix_mp.plane_fmt[0].bytesperline)
                   : negotiate(format.fmt.pix, format.fmt.pix.bytesperline);
    }

    void setRate(double wanted) {
        constexpr std::uint32_t kTicks = 1000;
        v4l2_streamparm parameters{.type = type_};
        v4l2_fract& period = parameters.parm.capture.timeperframe;
        period = {kTicks, static_cast<std::uint32_t>(std::lround(wanted * kTicks))};
        if (wanted > 0)
            device_.ask(VIDIOC_S_PARM, &parameters);
        if (device_.ask(VIDIOC_G_PARM, &parameters) == 0 && period.numerator > 0 &&
            period.denominator > 0)
            rate_ = 1.0 * period.denominator / period.numerator;
    }

    /// Each of our formats lies in one plane.
    v4l2_buffer describeBuffer(std::uint32_t index) {
        v4l2_buffer buffer{.index = index, .type = type_, .memory = V4L2_MEMORY_MMAP};
        if (hasPlanes()) {
            plane_ = {};
            buffer.m.planes = &plane_;
            buffer.length = 1;
        }
        return buffer;
    }

    bool mapBuffers() {
        v4l2_requestbuffers request{.count = 4, .type = type_, .memory = V4L2_MEMORY_MMAP};
        if (device_.ask(VIDIOC_REQBUFS, &request) != 0)
            return false;
        buffers_.reserve(request.count);
        for (std::uint32_t index = 0; index < request.count; ++index) {
            v4l2_buffer buffer = describeBuffer(index);
            if (device_.ask(VIDIOC_QUERYBUF, &buffer) != 0)
                return false;
            const std::size_t bytes = hasPlanes() ? plane_.length : buffer.length;
            void* start =
                mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, device_.descriptor(),
                     hasPlanes() ? plane_.m.mem_offset : buffer.m.offset);
            if (start == MAP_FAILED)
                return false;
            buffers_.emplace_back(static_cast<char*>(start), bytes);
            if (device_.ask(VIDIOC_QBUF, &buffer) != 0)
                return false;
        }
        return true;
    }

    /// Copies only what this frame has filled: an earlier one lies behind it.
    bool keepAndReturn(v4l2_buffer& buffer) {
        const std::size_t end = hasPlanes() ? plane_.bytesused : buffer.bytesused;
        bytes_.clear();
        if ((buffer.flags & V4L2_BUF_FLAG_ERROR) == 0 && buffer.index < buffers_.size() &&
            plane_.data_offset <= end && end <= buffers_[buffer.index].size())
            bytes_.append(buffers_[buffer.index].data() + plane_.data_offset,
                          end - plane_.data_offset);
        return device_.ask(VIDIOC_QBUF, &buffer) == 0;
    }

    std::optional<PixelView> fromJpeg() {
        jpeg_ = decodeJpeg(bytes_);
        if (!jpeg_)
            return std::nullopt;
        return PixelView{jpeg_->width, jpeg_->height, jpeg_->pixels.get()};
    }

    std::optional<PixelView> fromPixels() {
        const auto filled = std::ssize(bytes_);
        bytes_.append(AV_INPUT_BUFFER_PADDING_SIZE, '\0'); // The scaler reads whole vectors.
        // The rows of further planes are padded in proportion to the first one's.
        const bool isPlanar = av_pix_fmt_count_planes(format_.pixels) > 1;
        if (av_image_fill_linesizes(frame_->linesize, format_.pixels,
                                    std::max(frame_->width, isPlanar ? stride_ : 0)) < 0)
            return std::nullopt;
        frame_->linesize[0] = std::max(frame_->linesize[0], stride_);
        const int needed = av_image_fill_pointers(frame_->data, format_.pixels, frame_->height,
                                                  reinterpret_cast<std::uint8_t*>(bytes_.data()),
                                                  frame_->linesize);
        if (needed <= 0 || filled < needed)
            return std::nullopt;
        if (format_.fourcc == V4L2_PIX_FMT_YVU420)
            std::swap(frame_->data[1], frame_->data[2]);
        const cv::Mat rgb = converter_.convert(*frame_, nullptr);
        return rgb.empty() ? std::nullopt : std::optional(PixelView{rgb.cols, rgb.rows, rgb.data});
    }

    VideoDevice device_;
    v4l2_buf_type type_;
    CameraFormat format_;
    int stride_ = 0;
    std::optional<double> rate_;
    std::vector<std::span<char>> buffers_;
    v4l2_plane plane_{};

    std::string bytes_;
    DecodedFrame frame_{allocated(av_frame_alloc())}; ///< It only points into `bytes_`.
    RgbConverter converter_;
    Result<Image> jpeg_;
};

} // namespace

std::unique_ptr<Capture> captureCamera(int number, const CameraMode& mode) {
    auto camera = std::make_unique<V4l2Camera>(number);
    return camera->start(mode) ? std::move(camera) : nullptr;
}

} // namespace arenascope
