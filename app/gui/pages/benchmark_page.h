#pragma once

#include "app/gui/pages/page.h"
#include "app/gui/pages/sweep_table.h"
#include "widgets/plot.h"

class QComboBox;
class QLineEdit;

namespace arenascope {

class Banner;
class ReplayView;

/// Which batch size to use: a sweep whose charts fill in as it runs. Sweeps with other back ends
/// or thread counts are kept beside it. Its other view compares the ways to handle a changing
/// batch.
class BenchmarkPage : public Page {
    Q_OBJECT

public:
    BenchmarkPage(Session& session, Focus& focus);

    void start();
    bool sweeping() const { return job_.running(); }
    const std::vector<SweepPoint>& points() const { return table_.points(); }

    QString status() const override { return machine_; }
    QStringList command() const override;
    void fill() override { start(); }
    bool filled() const override { return !sweeping(); }
    QString failure() const override;

private:
    QBoxLayout* makeTools();
    QWidget* makeSweepTools();
    void clear();
    void addPoint(const SweepPoint& point);
    void finish(const Result<SweepResult>& result);
    void showControls();
    void showPoints();
    void showAnswer();
    PlotData chart(PlotPoint (*pointOf)(const SweepPoint&)) const;

    Job job_;
    SweepTable table_;
    std::vector<Index> batches_; ///< Those of the newest sweep.
    std::size_t measured_ = 0;   ///< How many of them are done.
    QString machine_;

    ReplayView* replay_;
    QPushButton* sweepTab_ = nullptr;
    QWidget* sweepView_;
    QLineEdit* batchList_;
    QComboBox* duration_;
    QPushButton* start_ = nullptr;
    QPushButton* clear_ = nullptr;
    Banner* error_;
    Banner* answer_;
    Plot* latency_;
    Plot* throughput_;
};

} // namespace arenascope
