#pragma once

#include "app/gui/controls/link_table.h"
#include "app/gui/page.h"
#include "app/gui/session/measurements.h"

namespace arenascope {

class AgainstField;
class Banner;
class BudgetField;
class Card;
class ElidedLabel;
class Plot;
class StageBars;

/// Whether a load fits a latency budget, with which setting, and how much more would.
class CapacityView : public Page {
    Q_OBJECT

public:
    CapacityView(Session& session, Focus& focus);

    /// The buttons, for the page to put in its own row.
    QWidget* tools() const { return tools_; }
    bool playing() const { return job_.running(); }
    const std::optional<CapacityReport>& report() const { return capacity_->report; }
    /// A video or a folder for the next run; empty for seeded inputs.
    void useSource(const QString& source);
    void save(const QString& file);

    QString status() const override;
    Result<Request> request() const override { return capacityRequest(); }
    bool followsMachine() const override { return true; }
    void fill() override { start(); }
    bool filled() const override { return !playing(); }

private:
    void makeTools();
    QBoxLayout* makeForm();
    QWidget* makeStages();
    Result<CapacityRequest> capacityRequest() const;
    void start();
    void adopt(const CapacityReport& report);
    void showControls();
    void showReport();
    void showAnswer();
    void showStages(const ServingOption* option);

    Job job_;
    Job saving_;
    std::shared_ptr<ModelCapacity> capacity_ = std::make_shared<ModelCapacity>();
    LinkTable table_;

    QWidget* tools_;
    QPushButton* start_ = nullptr;
    QPushButton* video_ = nullptr;
    QPushButton* folder_ = nullptr;
    QPushButton* seeded_ = nullptr;
    QPushButton* save_ = nullptr;
    QComboBox* kind_;
    QLineEdit* streams_;
    QLineEdit* rate_;
    BudgetField* budget_ = nullptr;
    AgainstField* against_ = nullptr;
    Banner* error_;
    Banner* answer_;
    Banner* warning_;
    Plot* plot_;
    Card* plotCard_;
    StageBars* stages_;
    ElidedLabel* busy_;
    ElidedLabel* late_;
    Card* stagesCard_;
};

} // namespace arenascope
