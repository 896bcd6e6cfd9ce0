#include "engine/vision/sources/capture_source.h"

#include "engine/vision/sources/abandonable_thread.h"
#include "engine/vision/sources/frame_pool.h"

#include <condition_variable>

namespace arenascope {
namespace {

class CaptureReader {
public:
    CaptureReader(SourceKind kind, std::string name, std::unique_ptr<Capture> capture, bool mirror)
        : kind_(kind), name_(std::move(name)), capture_(std::move(capture)), mirror_(mirror),
          pool_(name_,
                kind == SourceKind::Camera ? Message("Camera frames") : Message("Video frames")) {}

    /// Null when no more frames come.
    std::optional<Frame> read(const std::stop_token& stop) {
        using Clock = std::chrono::steady_clock;
        const Clock::time_point asked = Clock::now();
        if (!capture_->grab(stop))
            return std::nullopt;
        const Clock::time_point arrived = isLive(kind_) ? Clock::now() : asked;
        const std::optional<PixelView> view = capture_->retrieve();
        Result<Image> image = view ? pool_.copyOf(*view, mirror_)
                                   : invalid("frame {} cannot be decoded", framesRead_);
        return Frame{name_,
                     framesRead_++,
                     inFile(name_, std::move(image)),
                     std::chrono::duration<double>(Clock::now() - arrived).count(),
                     arrived,
                     capture_->time()};
    }

    bool seek(Index frame, double framesPerSecond) {
        // Half a frame early, so that rounding in the file's times cannot lose it.
        if (!capture_->seek((static_cast<double>(frame) - 0.5) / framesPerSecond))
            return false;
        framesRead_ = frame;
        return true;
    }

    /// Once `read` has given null.
    Status ending() const { return inFile(name_, capture_->ending()); }

    /// What stands for the missing frames of a file, once `read` has given null.
    std::optional<Frame> missingRest() const {
        const Status ended = ending();
        if (ended)
            return std::nullopt;
        return Frame{.source = name_,
                     .index = framesRead_,
                     .image = Failure(ended.error()),
                     .arrived = std::chrono::steady_clock::now(),
                     .endsSourceEarly = true};
    }

private:
    SourceKind kind_;
    std::string name_;
    std::unique_ptr<Capture> capture_;
    bool mirror_;
    FramePool pool_;
    Index framesRead_ = 0;
};

class VideoSource final : public FrameSource {
public:
    VideoSource(std::string name, std::unique_ptr<Capture> capture)
        : frameCount_(capture->frameCount()), framesPerSecond_(capture->framesPerSecond()),
          reader_(SourceKind::Video, std::move(name), std::move(capture), false) {}

    Status start(const std::stop_token& stop) {
        first_ = reader_.read(stop);
        if (first_)
            return {};
        if (stop.stop_requested())
            return cancelled();
        TRY(reader_.ending());
        return invalid("the video has no frame that can be decoded");
    }

    SourceKind kind() const override { return SourceKind::Video; }
    std::optional<Index> frameCount() const override { return frameCount_; }
    std::optional<double> framesPerSecond() const override { return framesPerSecond_; }

    Result<std::optional<Frame>> take(const std::stop_token& stop) override {
        if (stop.stop_requested())
            return cancelled();
        if (first_ || ended_)
            return std::exchange(first_, std::nullopt);
        if (std::optional<Frame> frame = reader_.read(stop))
            return frame;
        if (stop.stop_requested())
            return cancelled();
        ended_ = true;
        return reader_.missingRest();
    }

    Status seek(Index frame) override {
        if (!framesPerSecond_ || !reader_.seek(frame, *framesPerSecond_))
            return unsupported("this video cannot seek");
        first_.reset();
        ended_ = false;
        return {};
    }

private:
    std::optional<Index> frameCount_;
    std::optional<double> framesPerSecond_;
    CaptureReader reader_;
    std::optional<Frame> first_;
    bool ended_ = false;
};

/// Holds the newest frame that has not been taken.
class NewestFrame {
public:
    void replace(Frame frame) {
        const std::scoped_lock lock(mutex_);
        frame_ = std::move(frame);
        changed_.notify_all();
    }
    void end(Status ending) {
        const std::scoped_lock lock(mutex_);
        ending_ = std::move(ending);
        changed_.notify_all();
    }

    /// False if no frame will come.
    Result<bool> wait(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, stop, [&] { return frame_ || ending_; });
        if (stop.stop_requested())
            return cancelled();
        if (!frame_)
            TRY(*ending_);
        return frame_.has_value();
    }
    std::optional<Frame> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(frame_, std::nullopt);
    }

private:
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::optional<Frame> frame_;
    std::optional<Status> ending_;
};

/// Takes the reader by value, so that the device is closed before the end is announced.
Status grabFrames(CaptureReader reader, NewestFrame& newest, const std::stop_token& stop) {
    // Webcams send a damaged frame now and then. It counts as dropped, unless that is all they
    // send.
    constexpr int kMostDamagedInARow = 30;
    for (int damaged = 0; !stop.stop_requested();) {
        std::optional<Frame> frame = reader.read(stop);
        if (!frame)
            return reader.ending();
        damaged = frame->image ? 0 : std::min(damaged + 1, kMostDamagedInARow);
        if (damaged == 0 || damaged == kMostDamagedInARow)
            newest.replace(std::move(*frame));
    }
    return {};
}

class GrabbedSource final : public FrameSource {
public:
    GrabbedSource(SourceKind kind, std::string name, std::unique_ptr<Capture> capture, bool mirror)
        : kind_(kind), name_(std::move(name)), framesPerSecond_(capture->framesPerSecond()),
          grabber_([reader = CaptureReader(kind, name_, std::move(capture), mirror),
                    newest = newest_](const std::stop_token& stop) mutable {
              Status ending = grabFrames(std::move(reader), *newest, stop);
              newest->end(std::move(ending));
          }) {}

    Result<bool> waitForFrame(const std::stop_token& stop) { return newest_->wait(stop); }

    SourceKind kind() const override { return kind_; }
    std::optional<Index> frameCount() const override { return std::nullopt; }
    std::optional<double> framesPerSecond() const override { return framesPerSecond_; }

    Result<std::optional<Frame>> take(const std::stop_token& stop) override {
        if (TRY(waitForFrame(stop)))
            return newest_->take();
        return inFile<std::optional<Frame>>(
            name_, kind_ == SourceKind::Camera
                       ? systemFailure("the camera stopped giving frames; was it unplugged?")
                       : systemFailure("the stream has ended, or its connection was lost"));
    }

private:
    SourceKind kind_;
    std::string name_;
    std::optional<double> framesPerSecond_;
    std::shared_ptr<NewestFrame> newest_ = std::make_shared<NewestFrame>();
    AbandonableThread grabber_;
};

} // namespace

Result<std::unique_ptr<FrameSource>> captureSource(SourceKind kind, std::string name,
                                                   std::unique_ptr<Capture> capture,
                                                   const SourceOptions& options,
                                                   const std::stop_token& stop) {
    if (!isLive(kind)) {
        auto video = std::make_unique<VideoSource>(std::move(name), std::move(capture));
        TRY(video->start(stop));
        return video;
    }
    const bool camera = kind == SourceKind::Camera;
    auto source = std::make_unique<GrabbedSource>(kind, std::move(name), std::move(capture),
                                                  camera && options.mirror);
    if (TRY(source->waitForFrame(stop)))
        return source;
    return camera ? systemFailure("the camera gives no frames; another program may be using it")
                  : systemFailure("the stream gives no frames");
}

} // namespace arenascope
