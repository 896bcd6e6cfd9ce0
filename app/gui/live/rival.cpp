#include "app/gui/live/rival.h"

#include "app/gui/live/prediction_overlay.h"
#include "app/gui/live/truth_overlay.h"
#include "app/gui/session/messages.h"
#include "widgets/text.h"

#include <thread>

namespace arenascope {

Result<Rival> Rival::load(const RivalChoice& choice, const std::stop_token& stop) {
    Predictor predictor =
        TRY(loadPredictor(choice.model, choice.options, {choice.recipe}, {.stop = stop}));
    return Rival(choice.names, std::move(predictor));
}

void Rival::follow(const Predictor& own) {
    if (own.program().model == predictor_.program().model)
        std::ignore = predictor_.setRecipe(own.recipe()); // It has just fitted that model.
}

Result<PredictedBatch> Rival::predictWith(Predictor& own, const Frame& frame,
                                          const RunControl& control) {
    constexpr std::size_t kFramesTimed = 30;
    constexpr std::chrono::milliseconds kRest{
        1}; // The other's threads spin a while before they sleep.
    std::array<PredictedBatch, 2> batches;
    first_ = 1 - first_;
    for (const int side : {first_, 1 - first_}) {
        std::this_thread::sleep_for(kRest);
        batches[side] = TRY(side == 0 ? own.predict({&frame, 1}, control)
                                      : predictor_.predict({&frame, 1}, {control.stop}));
        if (batches[side].images > 0)
            recent_[side].push_back(batches[side].seconds);
        if (recent_[side].size() > kFramesTimed)
            recent_[side].pop_front();
    }
    answer_ = batches[1].predictions.front();
    return std::move(batches[0]);
}

std::vector<Overlay> Rival::sidesOf(const Predictor& own, const Prediction& prediction,
                                    const Image& image) const {
    std::vector sides{
        overlayOf(prediction, image, own.program().model->untrained),
        overlayOf(answer_.value_or(Prediction()), image, predictor_.program().model->untrained)};
    if (!answer_) {
        sides[1].captions.push_back({translated(answer_.error()), 1});
    } else if (const ResultKind task = own.recipe().decoding.kind;
               task == predictor_.recipe().decoding.kind) {
        addDisagreements(sides[0], task, prediction, *answer_, image);
        addDisagreements(sides[1], task, *answer_, prediction, image);
    }
    for (std::size_t side = 0; side < sides.size(); ++side) {
        StageSeconds sum;
        for (const StageSeconds& seconds : recent_[side])
            sum += seconds;
        const auto frames = static_cast<double>(recent_[side].size());
        // The rate is what it would reach alone, with the frames already decoded.
        sides[side].footer =
            joinParts({names_[side], Units::milliseconds(1000 * (sum.infer + sum.second) / frames),
                       tr("%1 frames/s").arg(Units::number(frames / (sum.total() - sum.decode)))});
    }
    return sides;
}

} // namespace arenascope
