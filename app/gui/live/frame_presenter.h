#pragma once

#include "app/gui/live/prediction_mailbox.h"
#include "app/gui/live/rival.h"
#include "engine/vision/predictor.h"

namespace arenascope {

/// Keeps the latest frame, and turns it and its prediction into pictures only when they are wanted.
class FramePresenter {
public:
    FramePresenter(PredictionMailbox& mailbox, const FolderScorer& scorer,
                   std::optional<Rival>& rival, std::optional<Frame> frame)
        : mailbox_(mailbox), scorer_(scorer), rival_(rival), frame_(std::move(frame)) {}

    /// A frame that has no prediction yet, or none.
    void keep(std::optional<Frame> frame);
    /// The source's newest frame.
    void keep(Frame frame, Result<Prediction> prediction);
    /// Predicts the frame that it keeps, if any, and presents it.
    void predictAgain(Predictor& predictor, const std::stop_token& stop);
    /// Gives the window the frame, unless it has had it. `predictor` made its prediction last.
    void present(Predictor& predictor);

private:
    PredictionMailbox& mailbox_;
    const FolderScorer& scorer_;
    std::optional<Rival>& rival_;
    std::optional<Frame> frame_;
    std::optional<Result<Prediction>> unshown_; ///< Of `frame_`, until the window has it.
    bool repeated_ = false;
};

} // namespace arenascope
