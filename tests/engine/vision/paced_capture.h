#pragma once

#include "engine/vision/sources/capture_source.h"
#include "tests/engine/vision/next_batch.h"

#include <condition_variable>
#include <thread>

namespace arenascope::test {

/// Stands in for a camera: plays pictures in a loop at a set rate, with the faults that it is
/// given.
class PacedCapture final : public Capture {
public:
    struct Script {
        double framesPerSecond = 30;
        std::optional<Index> unpluggedAfter; ///< With 0 it gives no frames, as a busy one does.
        std::optional<Index> stallsAfter;    ///< It then waits until its source is closed.
        std::function<bool(Index frame)> damaged;
        /// Runs on the grabbing thread, once the frame before has been handed on. It may block.
        std::function<void(Index frame)> beforeFrame;
    };

    PacedCapture(std::vector<Image> images, Script script)
        : images_(std::move(images)), script_(std::move(script)) {}

    bool grab(const std::stop_token& stop) override {
        if (script_.beforeFrame)
            script_.beforeFrame(grabbed_);
        if (grabbed_ == script_.unpluggedAfter)
            return false;
        using Clock = std::chrono::steady_clock;
        const auto period = std::chrono::duration_cast<Clock::duration>(
            std::chrono::duration<double>(1 / script_.framesPerSecond));
        due_ = std::max(due_ + period, Clock::now());

        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any stopped;
        if (grabbed_ == script_.stallsAfter)
            stopped.wait(lock, stop, [] { return false; });
        else
            stopped.wait_until(lock, stop, due_, [] { return false; });
        ++grabbed_;
        return !stop.stop_requested();
    }

    std::optional<PixelView> retrieve() override {
        if (script_.damaged && script_.damaged(grabbed_ - 1))
            return std::nullopt;
        const Image& image = images_[(grabbed_ - 1) % images_.size()];
        return PixelView{image.width, image.height, image.pixels.get()};
    }

    std::optional<Index> frameCount() const override { return std::nullopt; }
    std::optional<double> framesPerSecond() const override { return script_.framesPerSecond; }

private:
    std::vector<Image> images_;
    Script script_;
    Index grabbed_ = 0;
    std::chrono::steady_clock::time_point due_;
};

/// "camera:0", showing `images`.
inline Result<std::unique_ptr<FrameSource>> pacedCamera(std::vector<Image> images,
                                                        PacedCapture::Script script = {},
                                                        const SourceOptions& options = {}) {
    return captureSource(SourceKind::Camera, "camera:0",
                         std::make_unique<PacedCapture>(std::move(images), std::move(script)),
                         options);
}

/// "camera:0", showing a video or a folder, all of which it holds in memory.
inline Result<std::unique_ptr<FrameSource>> pacedCameraOf(const std::filesystem::path& video,
                                                          PacedCapture::Script script = {},
                                                          const SourceOptions& options = {}) {
    const std::unique_ptr<FrameSource> source = TRY(openFrameSource(video));
    const std::vector<Frame> frames = TRY(nextBatch(*source, std::numeric_limits<Index>::max()));
    std::vector<Image> images;
    images.reserve(frames.size());
    for (const Frame& frame : frames)
        images.push_back(TRY(frame.image));
    return pacedCamera(std::move(images), std::move(script), options);
}

} // namespace arenascope::test
