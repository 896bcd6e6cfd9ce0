#include "app/gui/live/frame_presenter.h"

#include "app/gui/live/pictures.h"
#include "app/gui/live/prediction_overlay.h"
#include "app/gui/live/truth_overlay.h"

namespace arenascope {

void FramePresenter::keep(std::optional<Frame> frame) {
    frame_ = std::move(frame);
    unshown_.reset();
}

void FramePresenter::keep(Frame frame, Result<Prediction> prediction) {
    frame_ = std::move(frame);
    unshown_.emplace(std::move(prediction));
    repeated_ = false;
}

void FramePresenter::predictAgain(Predictor& predictor, const std::stop_token& stop) {
    if (!frame_)
        return;
    Result<PredictedBatch> batch = rival_ ? rival_->predictWith(predictor, *frame_, {stop})
                                          : predictor.predict({&*frame_, 1}, {stop});
    if (!batch && batch.error().kind == ErrorKind::Cancelled)
        return;
    unshown_.emplace(batch ? std::move(batch->predictions.front()) : Failure(batch.error()));
    repeated_ = true;
    present(predictor);
}

void FramePresenter::present(Predictor& predictor) {
    constexpr int kLargestShownSide = 2560;
    if (!unshown_)
        return;
    ShownFrame shown{.frame = *frame_,
                     .prediction = std::move(*unshown_),
                     .kind = predictor.recipe().decoding.kind,
                     .repeated = repeated_};
    unshown_.reset();
    if (const Result<Image>& image = frame_->image) {
        shown.picture = reducedTo(pictureOf(*image), kLargestShownSide);
        shown.input = pictureOf(predictor.lastInput());
        if (shown.prediction && rival_) {
            const std::vector<Overlay> sides =
                rival_->sidesOf(predictor, *shown.prediction, *image);
            shown.overlay = sides.front();
            shown.beside = sides.back();
        } else if (shown.prediction) {
            shown.overlay =
                overlayOf(*shown.prediction, *image, predictor.program().model->untrained);
        }
        if (const auto truth = scorer_.truthOf(*frame_); truth && shown.prediction && !rival_)
            addTruth(shown.overlay, *shown.prediction, *truth, predictor.labels(),
                     predictor.program().model->untrained);
    }
    mailbox_.publish([&](PredictionUpdate& update) { update.shown = std::move(shown); });
}

} // namespace arenascope
