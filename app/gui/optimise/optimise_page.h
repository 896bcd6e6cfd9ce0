#pragma once

#include "app/gui/page.h"
#include "app/gui/session/optimisation.h"
#include "engine/jobs/scoring/evaluate.h"

#include <QTemporaryDir>

class QDoubleSpinBox;
class QMenu;

namespace arenascope {

class Banner;
class DataButton;
class FaultLine;
class ScoreboardView;

/// A model to score beside the one on show, with what the user has chosen for it.
struct AddedModel {
    std::string source;
    std::string recipe;
    std::optional<ShapeChoices> shapes;
    std::shared_ptr<const Model> model; ///< Null unless it is open.
};

/// How much faster can it be, and what does that cost in accuracy?
class OptimisePage : public Page {
    Q_OBJECT

public:
    OptimisePage(Session& session, Focus& focus);

    /// A folder or a label file.
    void useData(const QString& path);
    /// Both ask for photos first, if there are none.
    void makeFaster();
    void score();

    QString status() const override;
    Result<Request> request() const override;
    void fill() override;
    bool filled() const override;
    QString failure() const override;

signals:
    void saved(const QString& message);
    /// With the layers' sensitivities as its colours.
    void graphWanted(std::optional<arenascope::SourceId> node);

private:
    QBoxLayout* makeTools();
    void followModel();
    void offerModels(QMenu& menu);
    bool hasData(void (OptimisePage::*then)());

    std::string recipeChoice() const;
    QuantizeRequest quantizeRequest(const QString& file) const;
    EvaluateRequest evaluateRequest() const;
    /// `shown` says what a report adds up to, while it grows and at its end.
    template <typename Asked, typename Report>
    void start(const Asked& request, std::function<QuantizeReport(const Report&)> shown,
               const AddedModel& added = {});
    void adopt(const QuantizeReport& report, const DataRequest& data, const std::string& recipe,
               std::vector<Words> commands);
    void addOpenModel(WorkspaceModel& model);
    void addFile(const QString& file);
    void addModel(const AddedModel& added);
    void save();

    void showAll();
    void showAnswer();

    Job job_;
    Job saving_;
    std::shared_ptr<ModelOptimisation> state_ = std::make_shared<ModelOptimisation>();
    std::optional<QuantizeReport>
        growing_; ///< While the job runs. A cancelled one leaves no trace.
    bool scoredLast_ = false;
    std::optional<QTemporaryDir> drafts_;
    QStringList notices_;

    DataButton* data_;
    QDoubleSpinBox* maxDrop_;
    QPushButton* faster_ = nullptr;
    QPushButton* score_ = nullptr;
    QPushButton* add_ = nullptr;
    QPushButton* save_ = nullptr;
    Banner* error_;
    Banner* answer_;
    FaultLine* faults_;
    ScoreboardView* view_;
};

} // namespace arenascope
