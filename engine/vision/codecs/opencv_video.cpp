#include "engine/vision/codecs/opencv_video.h"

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

std::unique_ptr<Encoder> encodeFile(const std::filesystem::path& file, std::string_view fourcc,
                                    FrameSize size, double framesPerSecond) {
    auto encoder = std::make_unique<OpenCvEncoder>(
        nameForFfmpeg(file), cv::VideoWriter::fourcc(fourcc[0], fourcc[1], fourcc[2], fourcc[3]),
        cv::Size(size.width, size.height), framesPerSecond);
    return encoder->started() ? std::move(encoder) : nullptr;
}

} // namespace arenascope
