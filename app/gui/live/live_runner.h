#pragma once

#include "app/gui/live/live_feed.h"
#include "app/gui/session/engine.h"
#include "engine/vision/pipeline.h"

namespace arenascope {

using OpenSource = std::function<Result<std::unique_ptr<FrameSource>>(const std::stop_token&)>;

/// The Live thread's side of the page: one Program's Predictor, which lasts from source to source,
/// and the frame on show. No other thread calls it.
class LiveRunner {
public:
    /// `shown` is predicted again as soon as there is a recipe.
    LiveRunner(Engine& engine, std::shared_ptr<const Program> program, CompileOptions options,
               std::shared_ptr<LiveFeed> feed, std::optional<Frame> shown);

    /// Takes a source through the model until it ends or is stopped, and answers requests
    /// meanwhile.
    Status play(const std::string& source, const OpenSource& open, const JobContext& context);
    /// Answers the requests that came while nothing was playing.
    void serve(const std::stop_token& stop);

private:
    void answer(bool framesFollow, const std::stop_token& stop);
    /// Whether the recipe has changed.
    bool changeRecipe(const std::string& choice);
    Status adopt(const std::string& choice);
    void predictAgain(const std::stop_token& stop);

    void begin(const std::string& name, const FrameSource& source);
    Status run(FrameSource& source, const JobContext& context);
    /// Waits out a pause, a video's pace and a measurement. Null if it was stopped.
    ComputeGate::Turn awaitTurn(Pipeline& pipeline, std::chrono::steady_clock::time_point due,
                                const std::stop_token& stop);
    void deliver(PredictedBatch batch, SourceKind kind, Index dropped, const std::stop_token& stop);
    void showKept();

    Engine& engine_;
    const std::shared_ptr<const Program> program_;
    const CompileOptions options_;
    const std::shared_ptr<LiveFeed> feed_;
    Result<Predictor> predictor_ = cancelled(); ///< Or why no recipe has worked yet.

    std::string source_;
    std::optional<Frame> kept_;
    std::optional<Result<Prediction>> unshown_; ///< Of `kept_`, until the window has it.
    bool keptIsRepeated_ = false;
    bool rested_ = false; ///< Since the last batch.
};

} // namespace arenascope
