#pragma once

#include "engine/jobs/scoring/load_predictor.h"
#include "widgets/overlay.h"

#include <QCoreApplication>

#include <deque>

namespace arenascope {

/// A model, or a back end, to show beside the session's.
struct RivalChoice {
    std::array<QString, 2> names; ///< The session's side, and this one.
    std::shared_ptr<const Model> model;
    CompileOptions options;
    std::string recipe;
};

/// Runs each frame through two Predictors, never at once, and draws what they disagree on.
class Rival {
    Q_DECLARE_TR_FUNCTIONS(Rival)

public:
    static Result<Rival> load(const RivalChoice& choice, const std::stop_token& stop);

    /// Takes that one's recipe, if both run one model.
    void follow(const Predictor& own);
    /// Gives `own`'s batch. They take turns to go first, since the first warms the caches.
    Result<PredictedBatch> predictWith(Predictor& own, const Frame& frame,
                                       const RunControl& control);
    /// For the frame of the last call, which gave `prediction`. It must have an image.
    std::vector<Overlay> sidesOf(const Predictor& own, const Prediction& prediction,
                                 const Image& image) const;

private:
    Rival(std::array<QString, 2> names, Predictor predictor)
        : names_(std::move(names)), predictor_(std::move(predictor)) {}

    std::array<QString, 2> names_;
    Predictor predictor_;
    Result<Prediction> answer_;
    std::array<std::deque<StageSeconds>, 2> recent_;
    int first_ = 0;
};

} // namespace arenascope
