#pragma once

#include "app/gui/benchmark/sweep_plots.h"
#include "app/gui/benchmark/sweep_table.h"
#include "app/gui/page.h"
#include "engine/jobs/sweep.h"

class QTabBar;
class QTableView;

namespace arenascope {

class Banner;
class Card;
class GatePanel;
class PointCard;
class SweepForm;

/// A sweep whose charts fill in as it runs. Earlier sweeps and saved results stay beside it.
class SweepView : public Page {
    Q_OBJECT

public:
    SweepView(Session& session, Focus& focus);

    /// The buttons, for the page to put in its own row.
    QWidget* tools() const { return tools_; }
    void start();
    bool sweeping() const { return job_.running(); }
    const std::vector<SweepResult>& results() const { return table_.results(); }

    /// An image or an .npy file for the next sweep; empty for seeded inputs.
    void useInput(const QString& file);
    void save(const QString& file) { save(file, table_.sweeps(), 0, {}); }
    void overlay(const QString& file);
    void exportTo(const QString& file);

    /// Asks where to save the first of them that is unsaved, since a file holds one sweep. They may
    /// be any model's. `then` follows a save that succeeds.
    void saveUnsaved(const std::shared_ptr<ModelSweeps>& sweeps, const std::function<void()>& then);

    QString status() const override;
    Result<Request> request() const override;
    bool followsMachine() const override { return true; }
    void fill() override { start(); }
    bool filled() const override { return !sweeping(); }
    QString failure() const override;

private:
    void makeTools();
    QWidget* makeTables();
    Result<SweepRequest> sweepRequest() const;
    Result<SweepReport> measure(const SweepRequest& request, const JobContext& context,
                                JobControl& control);
    void addPoint(const SweepPoint& point, const SweepProgress& progress);
    void complain(const Status& outcome);
    ModelSweeps& sweeps() const { return *table_.sweeps(); }
    void chooseWhereToSave(const std::shared_ptr<ModelSweeps>& sweeps, std::size_t index,
                           const std::function<void()>& then);
    void save(const QString& file, const std::shared_ptr<ModelSweeps>& sweeps, std::size_t index,
              const std::function<void()>& then);
    void askToClear();
    void setAside(const QString& name = tr("earlier"));
    void moveTo(const std::string& host);
    void followModel();
    void followShapes();
    void clear(bool overlaysToo);
    void showControls();
    void showPoints();
    void showAnswer(const Result<Budget>& typed);
    void showChosenPoint();

    Job job_;
    Job reading_;
    Job writing_;
    SweepTable table_;
    int revision_ = 0; ///< Counts the points measured, so that a save knows what it has covered.

    QWidget* tools_;
    QPushButton* start_ = nullptr;
    QPushButton* inputButton_ = nullptr;
    QPushButton* save_ = nullptr;
    QPushButton* export_ = nullptr;
    QPushButton* clear_ = nullptr;
    SweepForm* form_;
    Banner* error_;
    Banner* warning_;
    Banner* answer_;
    std::array<Plot*, SweepPlot::kCount> charts_{};
    std::array<Card*, SweepPlot::kCount> chartCards_{};
    QTableView* rows_;
    QTabBar* tabs_; ///< The points, and the verdicts while there are two sweeps.
    GatePanel* gate_;
    PointCard* point_;
};

} // namespace arenascope
