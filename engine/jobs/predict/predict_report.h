#pragma once

#include "engine/jobs/job.h"
#include "engine/vision/labels/accuracy.h"
#include "engine/vision/predictor.h"

namespace arenascope {

struct PredictReport {
    struct Batch {
        Index images = 0;
        Index crops = 0;
        StageSeconds stages;
    };

    std::shared_ptr<const Model> model;
    std::shared_ptr<const Model> second; ///< The one that takes each box's crop, if any.
    std::vector<Fallback> fallbacks;
    std::string recipe;
    std::string output;

    Index images = 0;
    Index errors = 0;  ///< Those of the rows that were resumed too.
    Index resumed = 0; ///< Rows that the output had already, and keeps.
    std::optional<Index> dropped;
    bool interrupted = false;
    double wallSeconds = 0;
    StageSeconds stages;
    std::optional<std::uint64_t> heapCalls;

    Accuracy::Tally accuracy;
    Accuracy::Tally accuracyOfFile; ///< With the rows that were resumed.
    bool listsTop5 = false;

    Json rows; ///< Null unless they were kept.
    std::optional<std::vector<Batch>> batches;

    std::optional<double> imagesPerSecond() const;
};

Json jsonOf(const PredictReport& report);

} // namespace arenascope
