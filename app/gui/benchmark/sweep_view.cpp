#include "app/gui/benchmark/sweep_view.h"

#include "app/gui/benchmark/gate_panel.h"
#include "app/gui/benchmark/point_card.h"
#include "app/gui/benchmark/sweep_export.h"
#include "app/gui/benchmark/sweep_form.h"
#include "app/gui/controls/cells.h"
#include "app/gui/controls/tables.h"
#include "app/gui/files.h"
#include "app/gui/session/messages.h"
#include "engine/core/resource_scope.h"
#include "engine/measure/advice.h"
#include "engine/results/results_file.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QTableView>

#include <future>

namespace arenascope {

SweepView::SweepView(Session& session, Focus& focus)
    : Page(session, focus), job_(session.workers().compute, this),
      reading_(session.workers().loader, this),
      writing_(session.workers().loader, this, Job::Order::InTurn), tools_(new QWidget),
      form_(new SweepForm(session)), error_(new Banner), warning_(new Banner), answer_(new Banner),
      rows_(makeTable(&table_)), tabs_(new QTabBar), gate_(new GatePanel), point_(new PointCard) {
    makeTools();
    auto* charts = new QHBoxLayout;
    for (std::size_t i = 0; const SweepPlot& plot : SweepPlot::of({}, {})) {
        Plot* chart = charts_[i] = new Plot;
        charts->addWidget(chartCards_[i++] = new Card(plot.title, chart), 1);
        connect(chart, &Plot::picked, rows_, &QTableView::selectRow);
    }
    charts_.front()->setObjectName("latency");
    auto* details = new QHBoxLayout;
    details->addWidget(new Card({}, makeTables()), 2);
    details->addWidget(point_, 1);

    QBoxLayout* column = makeColumn();
    for (QWidget* part : std::initializer_list<QWidget*>{form_, error_, answer_, warning_})
        column->addWidget(part);
    column->addLayout(charts, 1);
    column->addLayout(details, 1);

    session.addMeasurement(job_);
    focus.follow(job_);
    connect(&job_, &Job::changed, this, [this] {
        if (!sweeping())
            this->focus().showInstead(nullptr);
        showPoints();
    });
    connect(form_, &SweepForm::submitted, this, &SweepView::start);
    connect(form_, &SweepForm::budgetChanged, this, &SweepView::showPoints);
    connect(rows_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &SweepView::showChosenPoint);
    connect(&session, &Session::documentAboutToChange, &job_, &Job::cancel);
    connect(&session, &Session::modelChanged, this, &SweepView::followModel);
    connect(&session, &Session::shapesChanged, this, &SweepView::followShapes);
    connect(&session, &Session::compiledChanged, this, &SweepView::showControls);
    connect(&session.machine(), &MachineChoice::changed, this, &SweepView::showControls);
}

QWidget* SweepView::makeTables() {
    rows_->setObjectName("points");
    rows_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* faces = new QStackedWidget;
    faces->addWidget(rows_);
    faces->addWidget(gate_);
    tabs_->setObjectName("sweepTables");
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setElideMode(Qt::ElideRight);
    tabs_->addTab(tr("Points"));
    tabs_->addTab({});
    connect(tabs_, &QTabBar::currentChanged, this, [this, faces](int index) {
        faces->setCurrentIndex(index);
        gate_->tools()->setVisible(faces->currentWidget() == gate_);
        showChosenPoint();
    });

    auto* heading = new QHBoxLayout;
    heading->addWidget(tabs_);
    heading->addStretch();
    heading->addWidget(gate_->tools());
    auto* tables = new QWidget;
    auto* column = new QVBoxLayout(tables);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(heading);
    column->addWidget(faces, 1);
    tabs_->hide();
    gate_->tools()->hide();
    return tables;
}

void SweepView::makeTools() {
    auto* row = new QHBoxLayout(tools_);
    row->setContentsMargins(0, 0, 0, 0);
    start_ = addButton(row, "sweep", {}, [this] { sweeping() ? job_.cancel() : start(); });
    start_->setMinimumWidth(120);
    setLook(start_, Look::Primary);
    inputButton_ = addButton(row, "sweepInput", {}, [this] {
        if (sweeps().input.isEmpty())
            askForFile(this, tr("Choose an input"), {},
                       [this](const QString& file) { useInput(file); });
        else
            useInput({});
    });
    useInput({});
    row->addStretch();
    addButton(row, "overlay", tr("Open results…"), [this] {
        askForFile(this, tr("Open results"), tr("Results (*.json)"),
                   [this](const QString& file) { overlay(file); });
    });

    save_ = addButton(row, "saveResults", tr("Save…"),
                      [this] { chooseWhereToSave(table_.sweeps(), 0, {}); });
    export_ = addButton(row, "exportResults", tr("Export…"), [this] {
        askWhereToSave(this, tr("Export the results"),
                       QFileInfo(session().document()->name()).completeBaseName(),
                       {{tr("HTML report"), "html"},
                        {tr("CSV table"), "csv"},
                        {tr("PNG picture"), "png"},
                        {tr("SVG drawing"), "svg"}},
                       [this](const QString& file) { exportTo(file); });
    });
    clear_ = addButton(row, "clear", tr("Clear"), [this] { askToClear(); });
}

void SweepView::useInput(const QString& file) {
    sweeps().input = file;
    declareInputs(*this, {file.toStdString()});
    inputButton_->setText(file.isEmpty() ? tr("Use an image or .npy…") : tr("Use seeded inputs"));
    emit statusChanged();
}

Result<SweepRequest> SweepView::sweepRequest() const {
    SweepRequest request = TRY(form_->request());
    request.inputs = InputFiles::of(sweeps().input.toStdString());
    return request;
}

void SweepView::start() {
    if (!session().machine().canMeasure())
        return;
    const Result<SweepRequest> request = sweepRequest();
    if (!request) {
        complain(Failure(request.error()));
        return;
    }
    error_->dismiss();
    moveTo(request->host);
    if (std::exchange(sweeps().sweptInput, sweeps().input) != sweeps().input)
        setAside();
    job_.start(
        tr("Starting the sweep"),
        session().withProcessor([this, request = *request, step = &session().workers().currentStep](
                                    const JobContext& context, JobControl& control) {
            control.currentStep = step;
            return measure(request, context, control);
        }),
        [this](const Result<SweepReport>& report) {
            if (report)
                table_.describe(report->result);
            if (!report || report->failure)
                complain(Failure(report ? *report->failure : report.error()));
        });
}

/// On the worker, so it touches the view only inside a report.
Result<SweepReport> SweepView::measure(const SweepRequest& request, const JobContext& context,
                                       JobControl& control) {
    const ResourceScope scope(tr("Benchmark").toStdString());
    control.onProgress = progressInto(job_, context);
    const auto onBegin = [&](SweepResult unfinished) {
        unfinished.cancelled = true;
        context.report([this, unfinished] { table_.describe(unfinished); });
    };
    const auto onPoint = [&](const SweepPoint& point, const SweepProgress& progress) {
        context.progress() = static_cast<float>(progress.fraction);
        // Timing waits for the drawing, which would take a core from it.
        const auto drawn = std::make_shared<std::promise<void>>();
        context.report([this, point, progress, drawn] {
            addPoint(point, progress);
            QCoreApplication::sendPostedEvents(window(), QEvent::UpdateRequest);
            drawn->set_value();
        });
        drawn->get_future().wait_for(std::chrono::milliseconds(200));
    };
    control.onProgram = [&](const std::shared_ptr<const Program>& timed) {
        context.report([this, compiled = std::make_shared<const Compiled>(timed)] {
            focus().showInstead(compiled);
        });
    };
    return perform(request, control, onPoint, onBegin);
}

void SweepView::addPoint(const SweepPoint& point, const SweepProgress& progress) {
    table_.add(point);
    sweeps().origins.front().unsavedRevision = ++revision_;
    if (point.failure && error_->text().isEmpty()) {
        error_->present(
            Banner::Tone::Error,
            tr("Batch %1 failed: %2").arg(point.setting.batch).arg(translated(*point.failure)));
    }
    job_.setDescription(tr("Round %1; up to %2 s left")
                            .arg(progress.round)
                            .arg(std::ceil(progress.mostSecondsLeft)));
    showPoints();
}

void SweepView::complain(const Status& outcome) {
    if (!outcome)
        error_->present(Banner::Tone::Error, translated(outcome.error()));
}

void SweepView::chooseWhereToSave(const std::shared_ptr<ModelSweeps>& sweeps, std::size_t index,
                                  const std::function<void()>& then) {
    askWhereToSave(this, tr("Save the results"),
                   QFileInfo(qt(sweeps->results[index].model)).completeBaseName() + "-results",
                   {{tr("Results"), "json"}}, [this, sweeps, index, then](const QString& file) {
                       save(file, sweeps, index, then);
                   });
}

void SweepView::save(const QString& file, const std::shared_ptr<ModelSweeps>& sweeps,
                     std::size_t index, const std::function<void()>& then) {
    if (index >= sweeps->results.size() || sweeps->results[index].points.empty())
        return; // New sizes have cleared it behind the dialog.
    writing_.start(
        tr("Saving the results"),
        [result = sweeps->results[index], path = file.toStdString()](const JobContext&) {
            return saveResults(path, result);
        },
        [this, sweeps, then, file, index,
         revision = sweeps->origins[index].unsavedRevision](const Status& saved) {
            // The question may have been asked on another page.
            if (!saved && !isVisible())
                emit session().failed(translated(saved.error()));
            complain(saved);
            if (!saved)
                return;
            for (ModelSweeps::Origin& origin : sweeps->origins) {
                if (origin.unsavedRevision == revision)
                    origin.unsavedRevision = 0;
                if (origin.file == file) // It has just been replaced.
                    origin.file.clear();
            }
            if (index < sweeps->origins.size() && sweeps->origins[index].unsavedRevision == 0)
                sweeps->origins[index].file = file;
            if (then)
                then();
        });
}

void SweepView::saveUnsaved(const std::shared_ptr<ModelSweeps>& sweeps,
                            const std::function<void()>& then) {
    if (sweeps == table_.sweeps())
        job_.cancel();
    if (const std::optional<std::size_t> index = sweeps->firstUnsaved())
        chooseWhereToSave(sweeps, *index, then);
    else
        then();
}

void SweepView::askToClear() {
    if (!sweeps().hasUnsavedResults()) {
        clear(true);
        return;
    }
    // Another model may have opened by the time of the answer.
    const auto ifStillShown = [this, asked = table_.sweeps()](const std::function<void()>& action) {
        return [this, asked, action] {
            if (asked == table_.sweeps())
                action();
        };
    };
    askAboutUnsaved(window(), tr("The sweep's results have not been saved. Save them first?"),
                    ifStillShown([this] { clear(true); }),
                    [this, asked = table_.sweeps(), again = ifStillShown([this] {
                                                        askToClear();
                                                    })] { saveUnsaved(asked, again); });
}

/// Only like is joined with like.
void SweepView::setAside(const QString& name) {
    if (results().front().points.empty())
        return;
    ModelSweeps::Origin earlier = sweeps().origins.front();
    earlier.name = name;
    table_.overlay(std::move(earlier), results().front());
    table_.clear(false);
}

/// Each machine's points are a sweep of their own, under its name.
void SweepView::moveTo(const std::string& host) {
    if (results().front().host == host)
        return;
    for (ModelSweeps::Origin& origin : sweeps().origins)
        if (!origin.isFile && origin.name == MachineChoice::nameOf(host))
            origin.name = tr("%1, earlier").arg(origin.name);
    setAside(MachineChoice::nameOf(results().front().host));
}

void SweepView::followModel() {
    table_.show(session().model()->state<ModelSweeps>());
    error_->dismiss();
    useInput(sweeps().input);
    showPoints();
}

void SweepView::followShapes() {
    // A recipe can change the model's sizes with nobody having been asked.
    if (const ModelSweeps::Origin& own = sweeps().origins.front();
        own.unsavedRevision != 0 ||
        (own.file.isEmpty() && !sweeps().results.front().points.empty()))
        setAside();
    clear(false);
}

void SweepView::overlay(const QString& file) {
    reading_.start(
        tr("Opening results"),
        [path = file.toStdString()](const JobContext&) { return readResults(path); },
        [this, file](const Result<SweepResult>& result) {
            if (result)
                table_.overlay(
                    {.name = QFileInfo(file).completeBaseName(), .isFile = true, .file = file},
                    *result);
            else
                complain(Failure(result.error()));
            showPoints();
        });
}

void SweepView::exportTo(const QString& file) {
    writing_.start(
        tr("Exporting the results"),
        [bytes = exportedSweeps(file, sweeps().named(), form_->budget().value_or(Budget())),
         file](const JobContext&) -> Status { return saveBytes(file, TRY(bytes).toStdString()); },
        [this](const Status& saved) { complain(saved); });
}

void SweepView::clear(bool overlaysToo) {
    job_.cancel();
    table_.clear(overlaysToo);
    error_->dismiss();
    showPoints();
}

void SweepView::showControls() {
    start_->setText(sweeping() ? tr("Cancel") : tr("Start sweep"));
    start_->setEnabled(sweeping() || session().machine().canMeasure());
    save_->setEnabled(!results().front().points.empty());
    export_->setEnabled(!table_.rows().empty());
    clear_->setEnabled(!table_.rows().empty());
}

void SweepView::showPoints() {
    const Result<Budget> typed = form_->budget();
    const Budget budget = typed.value_or(Budget());
    for (std::size_t i = 0; SweepPlot & plot : SweepPlot::of(sweeps().named(), budget)) {
        chartCards_[i]->setTitle(plot.title);
        charts_[i++]->setData(std::move(plot.data));
    }
    table_.setBudget(budget);

    gate_->judge(table_.sweeps());
    const std::optional<QString> baseline = gate_->baselineName();
    tabs_->setVisible(baseline.has_value());
    if (baseline)
        tabs_->setTabText(1, buttonText(tr("Against %1").arg(*baseline)));
    else
        tabs_->setCurrentIndex(0);

    showAnswer(typed);
    showChosenPoint();
    showControls();
    emit statusChanged();
}

void SweepView::showAnswer(const Result<Budget>& typed) {
    const SweepResult& own = results().front();
    const SweepAnswer found = answerOf(sweeps().named(), typed.value_or(Budget()), figureText);
    const QString answer = translated(found.sentences);
    if (!typed)
        answer_->present(Banner::Tone::Warning, sentence(typed.error().message));
    else if (answer.isEmpty())
        answer_->present(Banner::Tone::Note,
                         sweeping() ? tr("The charts fill in as each setting is measured.")
                                    : tr("Start a sweep to find the setting to deploy."));
    else if (own.cancelled)
        answer_->present(Banner::Tone::Note, tr("So far: %1").arg(answer));
    else
        answer_->present(found.isGoodNews ? Banner::Tone::Answer : Banner::Tone::Warning, answer);

    presentWarnings(*warning_, own.warnings);
}

void SweepView::showChosenPoint() {
    const QModelIndexList chosen = rows_->selectionModel()->selectedRows();
    point_->setPoint(chosen.empty() || tabs_->currentIndex() != 0
                         ? nullptr
                         : table_.rows()[chosen.front().row()].point);
}

QString SweepView::status() const {
    const SweepResult& own = results().front();
    return joinParts({QFileInfo(sweeps().input).fileName(), machineText(own.machine, own.host)});
}

Result<Request> SweepView::request() const {
    if (tabs_->currentIndex() != 0)
        return gate_->request();
    TRY(form_->budget());
    return TRY(sweepRequest());
}

QString SweepView::failure() const {
    if (session().compileError())
        return Page::failure();
    return advise(results().front().points).best == nullptr ? error_->text() : QString();
}

} // namespace arenascope
