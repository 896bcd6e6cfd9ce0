#include "engine/vision/codecs/camera.h"

#include <opencv2/imgproc.hpp>
#include <opencv2/videoio.hpp>

// For systems other than Linux, whose own frameworks deliver only whole frames.

namespace arenascope {
namespace {

class OpenCvCamera final : public Capture {
public:
    bool start(int number, const CameraMode& mode) {
        if (capture_.open(number) && mode.size) {
            capture_.set(cv::CAP_PROP_FRAME_WIDTH, mode.size->width);
            capture_.set(cv::CAP_PROP_FRAME_HEIGHT, mode.size->height);
        }
        return capture_.isOpened();
    }

    bool grab(const std::stop_token&) override { return capture_.grab(); }

    std::optional<PixelView> retrieve() override {
        if (!capture_.retrieve(bgr_) || bgr_.type() != CV_8UC3)
            return std::nullopt;
        cv::cvtColor(bgr_, rgb_, cv::COLOR_BGR2RGB);
        return PixelView{rgb_.cols, rgb_.rows, rgb_.data};
    }

    std::optional<Index> frameCount() const override { return std::nullopt; }
    std::optional<double> framesPerSecond() const override {
        const double rate = capture_.get(cv::CAP_PROP_FPS);
        return rate > 0 && rate <= 1000 ? std::optional(rate) : std::nullopt;
    }

private:
    cv::VideoCapture capture_;
    cv::Mat bgr_;
    cv::Mat rgb_;
};

} // namespace

std::unique_ptr<Capture> captureCamera(int number, const CameraMode& mode) {
    auto camera = std::make_unique<OpenCvCamera>();
    return camera->start(number, mode) ? std::move(camera) : nullptr;
}

} // namespace arenascope
