#pragma once

#include "app/gui/controls/link_table.h"
#include "app/gui/page.h"
#include "app/gui/session/measurements.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace arenascope {

class Banner;
class Plot;

/// One sequence of batches, played with each strategy and through each other runtime.
class ReplayView : public Page {
    Q_OBJECT

public:
    ReplayView(Session& session, Focus& focus);

    /// The controls, for the page to put in its own row.
    QWidget* tools() const { return tools_; }
    bool playing() const { return job_.running(); }
    /// To be played once.
    void setSequence(std::span<const Index> batches);

    QString status() const override { return {}; }
    Result<Request> request() const override;
    void fill() override { start(); }
    bool filled() const override { return !playing(); }

private:
    void makeTools();
    QBoxLayout* makeForm();
    /// Places in the list of ways, which is that of `strategy_` after its first entry.
    std::vector<int> chosenWays() const;
    QString nameOf(int way) const;
    /// With the arena, on the back end of the top bar.
    Result<ReplayRequest> sequenceRequest() const;
    void followDocument();
    void randomise();
    void start();
    void showControls();
    void showResults();
    void showChart();
    void showAnswer();

    Job job_;
    std::shared_ptr<ModelReplays> replays_ = std::make_shared<ModelReplays>();
    LinkTable table_;

    QWidget* tools_;
    QPushButton* start_ = nullptr;
    QLineEdit* sequence_;
    QSpinBox* repeat_;
    QComboBox* strategy_;
    Banner* error_;
    Banner* answer_;
    Plot* latency_;
};

} // namespace arenascope
