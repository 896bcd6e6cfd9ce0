#pragma once

#include "engine/core/work_meter.h"
#include "engine/score/agreement.h"
#include "engine/vision/predictor.h"

namespace arenascope {

/// How one model has fared on some samples.
struct Standing {
    std::optional<Score> score; ///< Null without labels.
    /// With the first model, which has none of the rest.
    std::optional<double> agreement;
    std::optional<Difference> difference; ///< In the score, or else in the agreement.
    std::vector<ChangedAnswer> changed;
    Index changedCount = 0;

    /// The score, or else the agreement.
    double value() const { return score ? score->value : agreement.value_or(1); }
    void takeAgreement(const AgreementTally& tally, ResultKind task);
};

struct WrongAnswer {
    std::string path;
    double loss = 0; ///< As in Grade.
};

struct Standings {
    ResultKind task = ResultKind::Statistics;
    Index samples = 0;              ///< Those that count: the same for every model.
    std::vector<Standing> models;   ///< One for each model.
    std::vector<WrongAnswer> worst; ///< Of the first model, the worst first.
    DataFaults faults;
};

/// Hears of the standings so far, now and then.
using StandingsListener = std::function<void(const Standings&)>;

/// Scores the first model, and holds each other one to it, on each photo in turn. Classes match by
/// name. A photo on which the first fails is left out; one on which another fails counts as wrong.
/// Each run of a model is a unit of `work`.
Result<Standings> compareOnPhotos(std::span<Predictor> predictors, const Dataset& dataset,
                                  WorkMeter& work, const StandingsListener& listener = {});

/// As `readDataset` takes them.
Labels labelsToMatch(const Predictor& predictor);
/// The classes that the model's outputs tell apart, if they say.
std::optional<Index> classCountOf(const Predictor& predictor);

} // namespace arenascope
