#pragma once

#include "app/gui/live/live_timings.h"
#include "app/gui/live/row_log.h"

namespace arenascope {

/// What has come of the current source so far.
struct LiveRun {
    Q_DECLARE_TR_FUNCTIONS(LiveRun)

public:
    void hear(const LiveNews& news);

    bool isOf(SourceKind kind) const { return start && start->kind == kind; }
    bool moves() const { return start && isMoving(start->kind); }
    /// For the status bar.
    QString summary() const;

    std::optional<LiveStart> start;
    LiveTimings timings;
    RowLog log;
    std::optional<ShownFrame> shown;
    /// From a live frame's arrival to its reaching the window, smoothed over the last few.
    std::optional<double> frameAgeMs;
};

} // namespace arenascope
