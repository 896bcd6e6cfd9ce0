#pragma once

#include "app/gui/benchmark/sweep_view.h"

class QStackedWidget;

namespace arenascope {

class ReplayView;

/// Which setting to deploy, and why: a sweep, a load, a changing batch, and the layers.
class BenchmarkPage : public Page {
    Q_OBJECT

public:
    BenchmarkPage(Session& session, Focus& focus);

    /// Shows the sweep, and starts it.
    void start();
    /// Shows the sweep, with a results file beside it.
    void showResults(const QString& file);
    /// Shows the changing batch, with these sizes ready to be played.
    void offerSequence(std::span<const Index> batches);
    SweepView& sweepView() const { return *sweep_; }
    bool sweeping() const { return sweep_->sweeping(); }
    const std::vector<SweepPoint>& points() const { return sweep_->results().front().points; }

    QString status() const override { return shown().status(); }
    Result<Request> request() const override { return shown().request(); }
    bool followsMachine() const override { return shown().followsMachine(); }
    void fill() override { start(); }
    bool filled() const override { return sweep_->filled(); }
    QString failure() const override { return sweep_->failure(); }

private:
    const Page& shown() const;

    SweepView* sweep_;
    ReplayView* replay_;
    QStackedWidget* views_;
    QPushButton* sweepTab_ = nullptr;
    QPushButton* replayTab_ = nullptr;
};

} // namespace arenascope
