#pragma once

#include "app/gui/session/engine.h"
#include "engine/vision/predictor.h"

#include <QImage>

namespace arenascope {

/// What became of one frame, without its pixels.
struct FrameResult {
    std::string source;
    Result<Prediction> prediction;
};

struct BatchTimes {
    double finishedMs = 0; ///< On the steady clock.
    Index images = 0;
    StageSeconds seconds;
};

/// All that has happened since the window last looked.
struct LiveNews {
    QImage image; ///< That of the last result; null if it could not be read.
    std::vector<FrameResult> results;
    std::vector<BatchTimes> batches;
};

/// Passes news from the pipeline to the window, which polls. However fast the model is, neither
/// waits for the other and only the newest picture is kept.
class LiveFeed {
public:
    std::atomic<Index> batch{1}; ///< How many images of a folder go through at once.

    void publish(const std::vector<Frame>& frames, PredictedBatch predicted);
    LiveNews take();

private:
    std::mutex mutex_;
    LiveNews news_;
};

/// What is known once a source is open and the model can take its frames.
struct LiveStart {
    SourceKind kind = SourceKind::Folder;
    std::optional<Index> frames;
    std::string recipe;
    std::vector<Message> notices;
};

/// Takes a source through a Program until it ends or is stopped.
struct LivePipeline {
    Status operator()(const JobContext& context) const;

    Engine* engine;
    std::shared_ptr<const Program> program;
    std::string source;
    std::shared_ptr<LiveFeed> feed;
    std::function<void(const LiveStart&)> onStart; ///< Called on the GUI thread.
};

/// Reads one picture again. Null if that fails.
QImage readPicture(const std::string& file);

} // namespace arenascope
