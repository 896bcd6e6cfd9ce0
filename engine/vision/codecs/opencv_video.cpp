#include "engine/vision/codecs/opencv_video.h"

#include <dlfcn.h>
#include <opencv2/imgproc.hpp>
#include <opencv2/videoio.hpp>

#include <cstdarg>

namespace arenascope {
namespace {

/// OpenCV ends a file that is cut off as it ends a whole one. Only FFmpeg's log tells them apart.
thread_local bool ffmpegComplained = false;

void noteFfmpegMessage(void*, int level, const char*, std::va_list) {
    constexpr int kWarning = 24;
    ffmpegComplained |= level <= kWarning;
}

/// FFmpeg would take a relative name with a colon in it for an address.
std::string nameForFfmpeg(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::absolute(file, ignored);
}

/// The turn that a phone's video asks for. Left to itself, OpenCV 4.6 turns it the wrong way, and
/// 4.11 not at all.
std::optional<cv::RotateFlags> takeOverTurning(cv::VideoCapture& capture) {
    if (!capture.set(cv::CAP_PROP_ORIENTATION_AUTO, 0))
        return std::nullopt;
    constexpr int kClockwise = CV_VERSION_MAJOR == 4 && CV_VERSION_MINOR == 6 ? -1 : 1;
    switch ((kClockwise * cvRound(capture.get(cv::CAP_PROP_ORIENTATION_META)) + 360) % 360) {
    case 90: return cv::ROTATE_90_CLOCKWISE;
    case 180: return cv::ROTATE_180;
    case 270: return cv::ROTATE_90_COUNTERCLOCKWISE;
    default: return std::nullopt;
    }
}

class OpenCvCapture final : public Capture {
public:
    /// `patience` bounds the search for a frame that follows damaged ones.
    template <class... Arguments>
    static std::unique_ptr<OpenCvCapture> open(std::chrono::milliseconds patience,
                                               const Arguments&... arguments) {
        auto opened = std::make_unique<OpenCvCapture>();
        cv::VideoCapture& capture = opened->capture_;
        // FFmpeg also opens any text file, as a film of a terminal that prints it.
        if (!capture.open(arguments...) ||
            capture.get(cv::CAP_PROP_FOURCC) == cv::VideoWriter::fourcc('a', 'n', 's', 'i'))
            return nullptr;
        opened->patience_ = patience;
        opened->turn_ = takeOverTurning(capture);
        return opened;
    }

    void askFor(FrameSize size) {
        // Above this, USB 2 cannot carry 30 raw frames a second.
        if (Index{size.width} * size.height > 640 * 480)
            capture_.set(cv::CAP_PROP_FOURCC, cv::VideoWriter::fourcc('M', 'J', 'P', 'G'));
        capture_.set(cv::CAP_PROP_FRAME_WIDTH, size.width);
        capture_.set(cv::CAP_PROP_FRAME_HEIGHT, size.height);
    }

    bool grab(const std::stop_token& stop) override {
        if (damagedAhead_ > 0)
            --damagedAhead_;
        else if (!grabNextWholeFrame(stop))
            return false;
        ++grabbed_;
        return true;
    }

    std::optional<PixelView> retrieve() override {
        try {
            if (damagedAhead_ > 0 || !capture_.retrieve(bgr_) || bgr_.depth() != CV_8U)
                return std::nullopt;
            cv::cvtColor(bgr_, rgb_, bgr_.channels() == 1 ? cv::COLOR_GRAY2RGB : cv::COLOR_BGR2RGB);
            if (turn_)
                cv::rotate(rgb_, turned_, *turn_);
            const cv::Mat& upright = turn_ ? turned_ : rgb_;
            return PixelView{upright.cols, upright.rows, upright.data};
        } catch (const std::exception&) {
            return std::nullopt;
        }
    }

    bool cutOff() const override {
        // The count alone is often an estimate, and an early complaint may be about anything.
        // A decoder holds back no more frames than this after the last has been read.
        constexpr Index kMostHeldBack = 64;
        return complaintAt_ && grabbed_ - *complaintAt_ <= kMostHeldBack &&
               grabbed_ < frameCount().value_or(0);
    }

    Index framePixels() const override {
        return static_cast<Index>(capture_.get(cv::CAP_PROP_FRAME_WIDTH) *
                                  capture_.get(cv::CAP_PROP_FRAME_HEIGHT));
    }
    std::optional<Index> frameCount() const override {
        const double count = capture_.get(cv::CAP_PROP_FRAME_COUNT);
        return count >= 1 && count < 1e15 ? std::optional(static_cast<Index>(count)) : std::nullopt;
    }
    std::optional<double> framesPerSecond() const override {
        // A stream that does not know its rate gives its clock's, such as 90,000.
        const double rate = capture_.get(cv::CAP_PROP_FPS);
        return rate > 0 && rate <= 1000 ? std::optional(rate) : std::nullopt;
    }

private:
    /// OpenCV fails at a damaged frame as it does at the end, so only trying again tells which.
    bool grabNextWholeFrame(const std::stop_token& stop) {
        constexpr int kMostFailures = 1000;
        const auto deadline = std::chrono::steady_clock::now() + patience_;
        int failures = 0;
        while (!grabOnce())
            if (++failures == kMostFailures || stop.stop_requested() ||
                std::chrono::steady_clock::now() >= deadline)
                return false;
        damagedAhead_ = failures;
        return true;
    }

    bool grabOnce() {
        try {
            ffmpegComplained = false;
            const bool grabbed = capture_.grab();
            if (ffmpegComplained)
                complaintAt_ = grabbed_;
            return grabbed;
        } catch (const std::exception&) {
            return false;
        }
    }

    cv::VideoCapture capture_;
    std::chrono::milliseconds patience_{};
    std::optional<cv::RotateFlags> turn_;
    Index grabbed_ = 0;
    int damagedAhead_ = 0; ///< Those to be reported before the frame that `capture_` holds.
    std::optional<Index> complaintAt_;
    cv::Mat bgr_;
    cv::Mat rgb_;
    cv::Mat turned_;
};

class OpenCvEncoder final : public Encoder {
public:
    OpenCvEncoder(const std::string& file, int fourcc, cv::Size size, double framesPerSecond)
        : writer_(file, cv::CAP_FFMPEG, fourcc, framesPerSecond, size), size_(size) {}

    bool started() const { return writer_.isOpened(); }

    Status encode(const Image& image) override {
        try {
            cv::cvtColor(fitted(matrixOver(image)), bgr_, cv::COLOR_RGB2BGR);
            writer_.write(bgr_);
            return {};
        } catch (const std::exception& fault) {
            return systemFailure("cannot encode the picture: {}", fault.what());
        }
    }

private:
    cv::Mat fitted(const cv::Mat& picture) {
        // Losing an odd last row or column is better than blurring all.
        if (cv::Size(picture.cols & ~1, picture.rows & ~1) == size_)
            return picture(cv::Rect({}, size_));
        const double scale = std::min(static_cast<double>(size_.width) / picture.cols,
                                      static_cast<double>(size_.height) / picture.rows);
        const cv::Size inner(std::max(cvRound(picture.cols * scale), 1),
                             std::max(cvRound(picture.rows * scale), 1));
        canvas_.create(size_, CV_8UC3);
        canvas_.setTo(0);
        const cv::Point corner((size_ - inner) / 2);
        cv::resize(picture, canvas_(cv::Rect(corner, inner)), inner, 0, 0,
                   scale < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
        return canvas_;
    }

    cv::VideoWriter writer_;
    cv::Size size_;
    cv::Mat canvas_;
    cv::Mat bgr_;
};

} // namespace

void silenceFfmpeg() {
    if (void* setLogger = dlsym(RTLD_DEFAULT, "av_log_set_callback"))
        reinterpret_cast<void (*)(decltype(&noteFfmpegMessage))>(setLogger)(noteFfmpegMessage);
}

std::unique_ptr<Capture> captureFile(const std::filesystem::path& file) {
    return OpenCvCapture::open(std::chrono::seconds(10), nameForFfmpeg(file), cv::CAP_FFMPEG);
}

std::unique_ptr<Capture> captureStream(const std::string& address,
                                       std::chrono::milliseconds patience) {
    const int limit = static_cast<int>(patience.count());
    return OpenCvCapture::open(patience, address, cv::CAP_FFMPEG,
                               std::vector<int>{cv::CAP_PROP_OPEN_TIMEOUT_MSEC, limit,
                                                cv::CAP_PROP_READ_TIMEOUT_MSEC, limit});
}

std::unique_ptr<Capture> captureCamera(int number, std::optional<FrameSize> size) {
#ifdef __APPLE__
    auto capture = OpenCvCapture::open({}, number, cv::CAP_AVFOUNDATION);
#else
    auto capture = OpenCvCapture::open({}, number, cv::CAP_V4L2);
#endif
    if (capture && size)
        capture->askFor(*size);
    return capture;
}

std::unique_ptr<Encoder> encodeFile(const std::filesystem::path& file, std::string_view fourcc,
                                    FrameSize size, double framesPerSecond) {
    auto encoder = std::make_unique<OpenCvEncoder>(
        nameForFfmpeg(file), cv::VideoWriter::fourcc(fourcc[0], fourcc[1], fourcc[2], fourcc[3]),
        cv::Size(size.width, size.height), framesPerSecond);
    return encoder->started() ? std::move(encoder) : nullptr;
}

Index countPackets(const std::filesystem::path& file) {
    constexpr int kUndecoded = -1;
    cv::VideoCapture capture(nameForFfmpeg(file), cv::CAP_FFMPEG,
                             {cv::CAP_PROP_FORMAT, kUndecoded});
    Index count = 0;
    while (capture.grab())
        ++count;
    return count;
}

} // namespace arenascope
