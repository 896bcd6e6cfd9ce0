#pragma once

#include "app/gui/live/feed.h"
#include "app/gui/live/frame_presenter.h"
#include "app/gui/live/recipe_predictor.h"
#include "app/gui/session/workers.h"
#include "engine/core/throttle.h"

namespace arenascope {

using OpenSource = std::function<Result<std::unique_ptr<FrameSource>>(const std::stop_token&)>;

/// The Live thread's side of the page: it takes one source after another through one Program. No
/// other thread calls it.
class PredictionLoop {
public:
    /// `shown` is predicted again as soon as there is a recipe.
    PredictionLoop(Workers& workers, std::shared_ptr<const Program> program, CompileOptions options,
                   std::shared_ptr<PredictionMailbox> mailbox, std::optional<Frame> shown,
                   std::optional<RivalChoice> rival);

    /// Takes a source through the model until it ends or is stopped, and answers requests
    /// meanwhile.
    Status play(const std::string& source, const OpenSource& open, const JobContext& context);
    /// Answers the requests that came while nothing was playing.
    void serve(const std::stop_token& stop);

private:
    void answer(bool framesFollow, const std::stop_token& stop);
    void begin(const std::string& name, const FrameSource& source, const std::stop_token& stop);
    void publishScore();
    Status run(FrameSource& source, const JobContext& context);
    Result<PredictedBatch> nextBatch(Feed& feed, SourceKind kind, const std::stop_token& stop);
    void deliver(PredictedBatch batch, SourceKind kind, const Feed& feed, bool afterPause,
                 const std::stop_token& stop);
    Result<Predictor>& predictor() { return recipes_.predictor(); }

    Workers& workers_;
    const std::shared_ptr<PredictionMailbox> mailbox_;
    RecipePredictor recipes_;
    FolderScorer scorer_;
    Throttle scoreThrottle_;
    std::optional<RivalChoice> rivalChoice_;
    std::optional<Rival> rival_; ///< Loaded when the first source starts.
    FramePresenter presenter_;
    std::string source_;
};

} // namespace arenascope
