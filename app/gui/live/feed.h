#pragma once

#include "app/gui/live/rival.h"
#include "engine/vision/pipeline.h"

namespace arenascope {

/// One source's batches, from any place in a video. Beside a rival no frame is read ahead, since
/// that would take a core from whichever model was running.
class Feed {
public:
    /// All three must outlive it. A folder's run leaves the rival out.
    Feed(FrameSource& source, Predictor& predictor, std::optional<Rival>& rival);

    /// None after the last.
    Result<PredictedBatch> next(Index most, const RunControl& control);
    Status seek(Index frame);
    void rest();
    Index dropped() const { return pipeline_ ? pipeline_->dropped() : dropped_; }
    /// The frames that lie behind.
    Index position() const { return position_; }

private:
    Result<PredictedBatch> nextBeside(const RunControl& control);

    FrameSource& source_;
    Predictor& predictor_;
    Rival* rival_;
    std::unique_ptr<Pipeline> pipeline_;
    Index position_ = 0;
    Index dropped_ = 0;
    std::optional<Index> lastIndex_;
};

} // namespace arenascope
