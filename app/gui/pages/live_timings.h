#pragma once

#include "app/gui/pages/live_pipeline.h"
#include "widgets/fact_list.h"
#include "widgets/plot.h"

#include <QCoreApplication>

namespace arenascope {

/// The times of the latest batches on the Live page.
class LiveTimings {
    Q_DECLARE_TR_FUNCTIONS(LiveTimings)

public:
    void add(const std::vector<BatchTimes>& batches);
    Index batches() const { return batches_; }

    /// The model's time for each batch.
    PlotData chart() const;
    /// The mean time of each stage for one frame.
    Facts stages() const;
    /// Null until two batches are done.
    std::optional<double> framesPerSecond() const;

private:
    std::deque<BatchTimes> recent_;
    Index batches_ = 0;
};

} // namespace arenascope
