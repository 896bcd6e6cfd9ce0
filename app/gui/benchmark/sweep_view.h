#pragma once

#include "app/gui/benchmark/sweep_charts.h"
#include "app/gui/pages/page.h"

#include <QMap>

class QTableView;

namespace arenascope {

class Banner;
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
    /// `index` is among the `results`. `then` follows a save that succeeds.
    void save(const QString& file, std::size_t index = 0, const std::function<void()>& then = {});
    void overlay(const QString& file);
    void exportTo(const QString& file);

    enum class Loss {
        OfThisModel, ///< Earlier sweeps that were set aside stay.
        Everything,
    };
    bool hasUnsaved(Loss loss) const;
    /// Calls `proceed` at once if nothing is unsaved, or else once the user has saved or discarded
    /// it.
    void askBeforeLosing(Loss loss, const std::function<void()>& proceed);

    QString status() const override;
    QStringList command() const override;
    void fill() override { start(); }
    bool filled() const override { return !sweeping(); }
    QString failure() const override;

private:
    void makeTools();
    QStringList inputFlags() const;
    Result<SweepResult> measure(const JobContext& context, Engine& engine,
                                const std::shared_ptr<const Program>& program, SweepOptions options,
                                const QString& input, std::vector<std::string> flags);
    void addPoint(const SweepPoint& point, const SweepProgress& progress);
    void complain(const Status& outcome);
    void chooseWhereToSave(std::size_t index, const std::function<void()>& then);
    void setAside();
    void followDocument();
    void clear(bool overlaysToo);
    void showControls();
    void showPoints();
    void showChosenPoint();

    Job job_;
    Job reading_;
    Job writing_;
    SweepTable table_;
    /// By index among the results: the revision of each that has points which are in no file.
    QMap<std::size_t, int> unsaved_;
    int revision_ = 0;
    std::weak_ptr<const Model> model_;
    QString input_;
    QString sweptInput_; ///< That of the points measured here.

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
    std::array<Plot*, SweepCharts::kCount> charts_{};
    QTableView* rows_;
    PointCard* point_;
};

} // namespace arenascope
