#pragma once

#include "app/cli/json.h"
#include "engine/vision/labels/accuracy.h"
#include "engine/vision/predictor.h"

namespace arenascope::cli {

/// What a run of `predict` came to.
struct Summary {
    Index images = 0;
    Index errors = 0;  ///< Those of the rows that were resumed too.
    Index resumed = 0; ///< Rows that the output had already.
    std::optional<Index> dropped;
    bool interrupted = false;
    double wallSeconds = 0;
    StageSeconds stages;
    std::optional<std::uint64_t> heapCalls;
    std::optional<Accuracy> accuracy;

    void add(const PredictedBatch& batch);

    Json json(const Predictor& predictor) const;
    std::string text(const Predictor& predictor, const std::filesystem::path& output) const;
};

/// In milliseconds.
Json stagesJson(const StageSeconds& seconds);

} // namespace arenascope::cli
