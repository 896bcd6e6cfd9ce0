#pragma once

#include "app/cli/predict/row_file.h"
#include "engine/jobs/job.h"
#include "engine/vision/labels/accuracy.h"
#include "engine/vision/predictor.h"

namespace arenascope::cli {

/// What a run of `predict` came to.
struct Summary {
    Index images = 0;
    Index errors = 0;  ///< Those of the rows that were resumed too.
    Index resumed = 0; ///< Rows that the output had already, and keeps.
    std::optional<Index> dropped;
    bool interrupted = false;
    double wallSeconds = 0;
    StageSeconds stages;
    std::optional<std::uint64_t> heapCalls;
    std::optional<Accuracy> accuracy;
    std::optional<Accuracy> accuracyOfFile; ///< Null unless rows were resumed.

    void add(const PredictedBatch& batch);

    /// Takes the figures that cover the whole output from its rows.
    Status recount(const RowFile& file, const Predictor& predictor, const std::string& source);

    Json json(const Predictor& predictor) const;
    std::string text(const Predictor& predictor, const std::filesystem::path& output) const;
};

/// In milliseconds.
Json stagesJson(const StageSeconds& seconds);

} // namespace arenascope::cli
