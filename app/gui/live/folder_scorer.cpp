#include "app/gui/live/folder_scorer.h"

#include "app/gui/session/messages.h"
#include "engine/score/comparison.h"
#include "widgets/text.h"

namespace arenascope {

FolderScorer::FolderScorer(const std::string& folder, Predictor& predictor,
                           const std::stop_token& stop)
    : task_(predictor.recipe().decoding.kind), labels_(predictor.labels()),
      classCount_(classCountOf(predictor)) {
    dataset_ = readDataset({folder}, task_, labelsToMatch(predictor), stop);
    if (dataset_ && !dataset_->isLabelled)
        dataset_ = Dataset();
    if (const Status ready = predictor.setScoring(dataset_ && dataset_->isLabelled); !ready)
        dataset_ = Failure(ready.error());
}

const Example* FolderScorer::exampleOf(const Frame& frame) const {
    if (!dataset_ || !frame.image)
        return nullptr;
    const Example* example = dataset_->find(frame.source);
    return example != nullptr
               ? example
               : dataset_->find(std::filesystem::path(frame.source).lexically_normal().native());
}

std::optional<PhotoTruth> FolderScorer::truthOf(const Frame& frame) const {
    const Example* example = exampleOf(frame);
    if (example == nullptr)
        return std::nullopt;
    Result<PhotoTruth> truth = PhotoTruth::of(example->truth, *frame.image, classCount_);
    return truth ? std::optional(std::move(*truth)) : std::nullopt;
}

std::optional<PhotoMark> FolderScorer::add(const Frame& frame,
                                           const Result<Prediction>& prediction) {
    const Example* example = exampleOf(frame);
    if (example == nullptr)
        return std::nullopt;
    const auto truth = truthToGrade(*example, frame, prediction, classCount_, dataset_->faults);
    if (!truth)
        return std::nullopt;
    return markOf(grades_.emplace_back(gradeOf(task_, *truth, *prediction)), *truth, *prediction);
}

PhotoMark FolderScorer::markOf(const Grade& grade, const PhotoTruth& truth,
                               const Prediction& prediction) const {
    constexpr double kUsualWrongPixels = 0.1; // No mask is right to the last pixel.
    PhotoMark mark{grade.loss, grade.loss > (task_ == ResultKind::Mask ? kUsualWrongPixels : 0)};
    if (task_ == ResultKind::Mask) {
        mark.text = tr("%1 of pixels wrong").arg(Units::percent(grade.loss));
    } else if (mark.isWrong && task_ == ResultKind::Classes) {
        mark.text = tr("truth: %1").arg(oneLine(qt(classText(labels_, grade.truth))));
    } else if (mark.isWrong) {
        const BoxMatches matches = BoxMatches::of(truth.boxes, prediction.boxes);
        mark.text =
            tr("%1 missed, %2 false")
                .arg(Units::exact(matches.misses(truth.boxes)), Units::exact(matches.falseBoxes()));
    }
    return mark;
}

FolderScore FolderScorer::score() const {
    if (!dataset_)
        return {.notes = {tr("Not scored: %1").arg(translated(dataset_.error()))}};
    FolderScore shown{.faults = dataset_->faults};
    if (grades_.empty())
        return shown;
    const Score score = scoreOf(task_, grades_, labels_);
    const QString pattern = task_ == ResultKind::Classes ? tr("Top-1 %1")
                            : task_ == ResultKind::Boxes ? tr("mAP %1")
                                                         : tr("Mean IoU %1");
    shown.headline =
        joinParts({pattern.arg(Units::percent(score.value)),
                   score.top5 ? tr("top-5 %1").arg(Units::percent(*score.top5)) : QString(),
                   score.map50 ? tr("AP50 %1").arg(Units::percent(*score.map50)) : QString(),
                   tr("%1 scored").arg(Units::exact(std::ssize(grades_)))});
    return shown;
}

} // namespace arenascope
