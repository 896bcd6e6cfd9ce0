#include "engine/vision/sources/capture_source.h"

#include "engine/vision/lap_timer.h"

namespace arenascope {
namespace {

class CaptureSource final : public FrameSource {
public:
    CaptureSource(SourceKind kind, std::string name, std::unique_ptr<Capture> capture)
        : kind_(kind), name_(std::move(name)), capture_(std::move(capture)), first_(readFrame()) {}

    bool started() const { return framesRead_ > 0; }

    SourceKind kind() const override { return kind_; }
    std::optional<Index> frameCount() const override {
        return kind_ == SourceKind::Video ? capture_->frameCount() : std::nullopt;
    }
    std::optional<double> framesPerSecond() const override {
        return kind_ == SourceKind::Video ? capture_->framesPerSecond() : std::nullopt;
    }

    Result<std::optional<Frame>> next() override {
        std::optional<Frame> frame = first_ ? std::exchange(first_, std::nullopt) : readFrame();
        if (!frame && kind_ == SourceKind::Camera)
            return inFile<std::optional<Frame>>(
                name_, systemFailure("the camera stopped giving frames; was it unplugged?"));
        return frame;
    }

private:
    std::optional<Frame> readFrame() {
        LapTimer timer;
        std::optional<Image> image = capture_->read();
        if (!image)
            return std::nullopt;
        return Frame{name_, framesRead_++, std::move(*image), timer.lap()};
    }

    SourceKind kind_;
    std::string name_;
    std::unique_ptr<Capture> capture_;
    Index framesRead_ = 0;
    std::optional<Frame> first_;
};

} // namespace

Result<std::unique_ptr<FrameSource>> captureSource(SourceKind kind, std::string name,
                                                   std::unique_ptr<Capture> capture) {
    auto source = std::make_unique<CaptureSource>(kind, std::move(name), std::move(capture));
    if (source->started())
        return source;
    if (kind == SourceKind::Camera)
        return systemFailure("the camera gives no frames; another program may be using it");
    return invalid("the video has no frame that can be decoded");
}

} // namespace arenascope
