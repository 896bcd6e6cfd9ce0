#include "engine/vision/codecs/opencv_video.h"

#include "engine/vision/codecs/image_decoders.h"
#include "engine/vision/codecs/pictures.h"

#include <opencv2/imgproc.hpp>
#include <opencv2/videoio.hpp>

namespace arenascope {
namespace {

/// FFmpeg would take a relative name with a colon in it for an address.
std::string nameForFfmpeg(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::absolute(file, ignored);
}

class CameraCapture final : public Capture {
public:
    bool open(int number) {
#ifdef __APPLE__
        return capture_.open(number, cv::CAP_AVFOUNDATION);
#else
        return capture_.open(number, cv::CAP_V4L2);
#endif
    }

    void askFor(const CameraMode& mode) {
        const int fourcc = mode.format == CameraMode::Format::Mjpg
                               ? cv::VideoWriter::fourcc('M', 'J', 'P', 'G')
                               : cv::VideoWriter::fourcc('Y', 'U', 'Y', 'V');
        if (mode.format != CameraMode::Format::Any)
            capture_.set(cv::CAP_PROP_FOURCC, fourcc);
        if (mode.size) {
            capture_.set(cv::CAP_PROP_FRAME_WIDTH, mode.size->width);
            capture_.set(cv::CAP_PROP_FRAME_HEIGHT, mode.size->height);
        }
        if (mode.framesPerSecond > 0)
            capture_.set(cv::CAP_PROP_FPS, mode.framesPerSecond);
        // OpenCV would paint the rest of a short JPEG grey, and not say so.
        takesJpeg_ = mode.format == CameraMode::Format::Mjpg &&
                     capture_.get(cv::CAP_PROP_FOURCC) == fourcc &&
                     capture_.set(cv::CAP_PROP_CONVERT_RGB, 0);
    }

    bool grab(const std::stop_token&) override {
        try {
            return capture_.grab();
        } catch (const std::exception&) {
            return false;
        }
    }

    std::optional<PixelView> retrieve() override {
        try {
            if (!capture_.retrieve(bgr_) || bgr_.depth() != CV_8U)
                return std::nullopt;
            if (takesJpeg_) {
                jpeg_ = decodeJpeg({bgr_.ptr<char>(), bgr_.total()});
                return jpeg_ ? std::optional(
                                   PixelView{jpeg_->width, jpeg_->height, jpeg_->pixels.get()})
                             : std::nullopt;
            }
            cv::cvtColor(bgr_, rgb_, bgr_.channels() == 1 ? cv::COLOR_GRAY2RGB : cv::COLOR_BGR2RGB);
            return PixelView{rgb_.cols, rgb_.rows, rgb_.data};
        } catch (const std::exception&) {
            return std::nullopt;
        }
    }

    std::optional<Index> frameCount() const override { return std::nullopt; }
    std::optional<double> framesPerSecond() const override {
        const double rate = capture_.get(cv::CAP_PROP_FPS);
        return rate > 0 && rate <= 1000 ? std::optional(rate) : std::nullopt;
    }

private:
    cv::VideoCapture capture_;
    bool takesJpeg_ = false;
    cv::Mat bgr_; ///< Or the bytes of a JPEG.
    cv::Mat rgb_;
    Result<Image> jpeg_;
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

std::unique_ptr<Capture> captureCamera(int number, const CameraMode& mode) {
    auto capture = std::make_unique<CameraCapture>();
    if (!capture->open(number))
        return nullptr;
    capture->askFor(mode);
    return capture;
}

std::unique_ptr<Encoder> encodeFile(const std::filesystem::path& file, std::string_view fourcc,
                                    FrameSize size, double framesPerSecond) {
    auto encoder = std::make_unique<OpenCvEncoder>(
        nameForFfmpeg(file), cv::VideoWriter::fourcc(fourcc[0], fourcc[1], fourcc[2], fourcc[3]),
        cv::Size(size.width, size.height), framesPerSecond);
    return encoder->started() ? std::move(encoder) : nullptr;
}

} // namespace arenascope
