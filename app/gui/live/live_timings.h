#pragma once

#include "app/gui/live/prediction_mailbox.h"
#include "widgets/plot.h"
#include "widgets/stage_bars.h"

#include <QCoreApplication>

namespace arenascope {

/// The counts of a run on the Live page, and the times of its latest batches.
class LiveTimings {
    Q_DECLARE_TR_FUNCTIONS(LiveTimings)

public:
    void add(const std::vector<BatchTimes>& batches);
    Index batches() const { return batches_; }
    Index frames() const { return frames_; }
    Index position() const { return position_; }
    Index unreadable() const { return unreadable_; }
    /// Null before the first batch that reached the model.
    const BatchTimes* last() const { return recent_.empty() ? nullptr : &recent_.back(); }
    /// The latest batch sizes of the second model, without the frames that gave it nothing.
    std::vector<Index> secondBatches() const { return {crops_.begin(), crops_.end()}; }

    /// The models' time for each batch: against time for a moving source, else against its number.
    PlotData chart(bool moving) const;
    /// The mean time of each stage for one frame.
    std::vector<StageTime> stages(bool moving, bool second) const;
    /// The models' mean time for one frame.
    double modelMs() const;
    /// Null until two batches have followed each other with no pause.
    std::optional<double> framesPerSecond() const;

private:
    /// Of the latest batches, with the factor that gives milliseconds for one frame.
    std::pair<StageSeconds, double> recentSum() const;

    std::deque<BatchTimes> recent_;
    std::deque<Index> crops_;
    Index batches_ = 0;
    Index frames_ = 0;
    Index position_ = 0;
    Index unreadable_ = 0;
};

} // namespace arenascope
