#pragma once

#include "app/gui/live/live_timings.h"
#include "app/gui/live/row_log.h"
#include "app/gui/samples.h"
#include "app/gui/session/workspace.h"

namespace arenascope {

/// What has come of a model's latest source so far.
struct SourceResults : ModelState {
    Q_DECLARE_TR_FUNCTIONS(SourceResults)

public:
    void update(const PredictionUpdate& update);

    bool hasResults() const override { return !log.rows().empty(); }
    /// A single image, or our own clip, is quicker to run again than to be asked about.
    bool hasUnsavedResults() const override {
        return hasResults() && !isOf(SourceKind::Image) && source != sampleClip().toStdString() &&
               log.newest() != lastSaved;
    }

    bool isOf(SourceKind kind) const { return start && start->kind == kind; }
    bool moves() const { return start && isMoving(start->kind); }
    /// For the status bar.
    QString summary() const;
    /// The frame rate and the models' time, for a room to read.
    QString headlineFigures() const;

    std::string source; ///< A project may give one that has not been started.
    std::optional<SourceInfo> start;
    LiveTimings timings;
    RowLog log;
    std::size_t rowBudgetBytes = 64 << 20; ///< Further rows go to a temporary file.
    PhotoMarks marks;
    FolderScore score;
    SharedRow lastSaved; ///< The newest row of the last file that was saved.
    std::optional<ShownFrame> shown;
    /// From a live frame's arrival to its reaching the window, smoothed over the last few.
    std::optional<double> frameAgeMs;
};

} // namespace arenascope
