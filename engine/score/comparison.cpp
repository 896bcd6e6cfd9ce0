#include "engine/score/comparison.h"

#include "engine/core/stop_scope.h"
#include "engine/core/throttle.h"
#include "engine/vision/labels/class_names.h"
#include "engine/vision/pipeline.h"
#include "engine/vision/stage.h"

namespace arenascope {
namespace {

/// The first model's number for each of another's classes. Empty if they go by their numbers.
std::vector<Index> numbersIn(const Labels& first, const Labels& other) {
    if (first.empty() || std::ranges::equal(first, other, {}, &Label::name, &Label::name))
        return {};
    const ClassNames names(first);
    std::vector<Index> numbers;
    for (const Label& label : other) {
        const std::span<const Index> byId = names.named(label.id);
        const std::span<const Index> found = byId.empty() ? names.named(label.name) : byId;
        numbers.push_back(found.empty() ? std::ssize(first) + std::ssize(numbers) : found.front());
    }
    return numbers;
}

void renumber(Prediction& prediction, std::span<const Index> numbers) {
    const auto renumbered = [&](Index index) {
        return index >= 0 && index < std::ssize(numbers) ? numbers[index] : index;
    };
    for (ScoredClass& scored : prediction.top)
        scored.index = renumbered(scored.index);
    for (Box& box : prediction.boxes)
        box.scored.index = renumbered(box.scored.index);
    if (prediction.mask)
        for (std::uint16_t& cell : prediction.mask->cells)
            cell = static_cast<std::uint16_t>(renumbered(cell));
    if (prediction.forScoring) {
        Prediction whole = *prediction.forScoring;
        renumber(whole, numbers);
        prediction.forScoring = std::make_shared<const Prediction>(std::move(whole));
    }
}

std::vector<TensorView> lastOutputsOf(const Predictor& predictor) {
    std::vector<TensorView> tensors;
    for (const Output& output : predictor.stages().front()->runner->outputsOf(0))
        tensors.push_back(output.tensor);
    return tensors;
}

ChangedAnswer changeBetween(const Prediction& before, const Prediction& after) {
    const auto nameOf = [](const ScoredClass& scored) {
        return scored.label.empty() ? toText(scored.index) : scored.label;
    };
    if (before.top.empty() || after.top.empty())
        return {.doubt = -static_cast<double>(before.boxes.size() + after.boxes.size())};
    return {.doubt = -before.top.front().score - after.top.front().score,
            .before = nameOf(before.top.front()),
            .after = nameOf(after.top.front())};
}

class PhotoComparer {
public:
    PhotoComparer(std::span<Predictor> predictors, const Dataset& dataset)
        : predictors_(predictors), dataset_(dataset),
          task_(predictors.front().recipe().decoding.kind), faults_(dataset.faults) {
        for (const Predictor& predictor : predictors)
            entrants_.push_back({numbersIn(predictors.front().labels(), predictor.labels())});
    }

    Status add(const Frame& frame, const Result<Prediction>& first) {
        const auto truth = truthToGrade(*dataset_.find(frame.source), frame, first,
                                        classCountOf(predictors_.front()), faults_);
        if (!truth)
            return {};
        ++samples_;
        if (dataset_.isLabelled)
            noteLoss(frame.source,
                     entrants_.front().grades.emplace_back(gradeOf(task_, *truth, *first)).loss);
        for (std::size_t index = 1; index < entrants_.size(); ++index) {
            Entrant& entrant = entrants_[index];
            PredictedBatch batch =
                TRY(predictors_[index].predict({&frame, 1}, {StopScope::token()}));
            if (!batch.predictions.front())
                faults_.add(DataFaults::Kind::OtherFails,
                            Message("{}: {}", predictors_[index].program().model->source,
                                    batch.predictions.front().error()));
            Prediction own = std::move(batch.predictions.front()).value_or(Prediction());
            if (!entrant.numbers.empty())
                renumber(own, entrant.numbers);
            if (dataset_.isLabelled)
                entrant.grades.push_back(gradeOf(task_, *truth, own));
            if (task_ == ResultKind::Boxes && first->boxes.empty() && own.boxes.empty())
                continue; // It would only water down the others.
            ChangedAnswer change = changeBetween(*first, own);
            change.path = frame.source;
            const std::optional<double> agreement = agreementOf(task_, *first, own, *frame.image);
            change.agreement = agreement ? *agreement
                                         : agreementOf(lastOutputsOf(predictors_.front()),
                                                       lastOutputsOf(predictors_[index]));
            entrant.tally.add(std::move(change));
        }
        return {};
    }

    bool hasCompared() const { return entrants_.back().tally.count() > 0; }

    Standings result() const {
        Standings comparison{task_, samples_, {}, worst_, faults_};
        for (const Entrant& entrant : entrants_) {
            Standing& standing = comparison.models.emplace_back();
            if (dataset_.isLabelled)
                standing.score = scoreOf(task_, entrant.grades, predictors_.front().labels());
            if (&entrant == &entrants_.front())
                continue;
            standing.takeAgreement(entrant.tally, task_);
            if (dataset_.isLabelled)
                standing.difference =
                    Difference::ofScores(task_, entrants_.front().grades, entrant.grades);
        }
        return comparison;
    }

private:
    struct Entrant {
        std::vector<Index> numbers;
        std::vector<Grade> grades;
        AgreementTally tally;
    };

    void noteLoss(const std::string& path, double loss) {
        if (loss > 0)
            worst_.insert(
                std::ranges::upper_bound(worst_, loss, std::greater(), &WrongAnswer::loss),
                {path, loss});
        worst_.resize(std::min(worst_.size(), AgreementTally::kMostChanged));
    }

    std::span<Predictor> predictors_;
    const Dataset& dataset_;
    ResultKind task_;
    DataFaults faults_;
    std::vector<Entrant> entrants_;
    std::vector<WrongAnswer> worst_;
    Index samples_ = 0;
};

} // namespace

void Standing::takeAgreement(const AgreementTally& tally, ResultKind task) {
    agreement = tally.mean();
    difference = tally.difference(task);
    changed = tally.changed();
    changedCount = tally.changedCount();
}

Labels labelsToMatch(const Predictor& predictor) {
    return predictor.labels().empty() ? Labels(classCountOf(predictor).value_or(0))
                                      : predictor.labels();
}

std::optional<Index> classCountOf(const Predictor& predictor) {
    return predictor.stages().front()->decoder.classes;
}

Result<Standings> compareOnPhotos(std::span<Predictor> predictors, const Dataset& dataset,
                                  WorkMeter& work, const StandingsListener& listener) {
    for (Predictor& predictor : predictors) {
        if (predictor.recipe().decoding.kind != predictors.front().recipe().decoding.kind)
            return inFile<Standings>(
                predictor.program().model->source,
                invalid("its recipe gives another kind of result than that of {}",
                        predictors.front().program().model->source));
        TRY(predictor.setScoring(dataset.isLabelled));
    }
    std::vector<std::string> paths;
    std::ranges::transform(dataset.examples, std::back_inserter(paths), &Example::path);
    const auto source = TRY(openImageFiles(paths));
    // One photo at a time leaves each model's raw outputs at hand.
    const auto pipeline = TRY(Pipeline::start(*source, predictors.front(), {.batch = 1}));

    PhotoComparer comparer(predictors, dataset);
    Throttle throttle;
    for (;;) {
        const PredictedBatch batch = TRY(pipeline->next(1, {StopScope::token()}));
        if (batch.frames.empty())
            break;
        TRY(comparer.add(batch.frames.front(), batch.predictions.front()));
        TRY(work.advance(static_cast<double>(predictors.size())));
        if (listener)
            throttle.nowAndThen([&] { listener(comparer.result()); });
    }
    Standings comparison = comparer.result();
    if (comparison.samples == 0)
        return comparison.faults.nothingLeft();
    if (!dataset.isLabelled && !comparer.hasCompared())
        return invalid("the models find nothing in these photos, so there is nothing to compare");
    return comparison;
}

} // namespace arenascope
