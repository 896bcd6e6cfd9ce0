#pragma once

#include "engine/jobs/predict/predict_report.h"
#include "engine/prediction_rows/rows.h"

namespace arenascope {

/// For a front that shows results as they arrive.
struct PredictListener {
    /// The source is open and the model is compiled. From here on, a stop gives a report.
    std::function<void()> onBegin;
    std::function<void(Index done, std::optional<Index> total, bool areFrames)> onProgress;
    /// Each batch, once it is in the output file. A failure ends the job.
    std::function<Status(std::span<const Row>, ResultKind)> onRows;
    /// Whether the report has the rows that go to no file. A camera's would never stop growing.
    bool keepsRows = true;
};

/// It writes the request's files as it goes.
Result<PredictReport> perform(const PredictRequest& request, const JobControl& control = {},
                              const PredictListener& listener = {});

} // namespace arenascope
