#include "app/gui/benchmark/capacity_view.h"

#include "app/gui/benchmark/against_field.h"
#include "app/gui/benchmark/budget_field.h"
#include "app/gui/benchmark/capacity_plot.h"
#include "app/gui/controls/cells.h"
#include "app/gui/files.h"
#include "app/gui/session/messages.h"
#include "engine/core/resource_scope.h"
#include "engine/jobs/capacity/capacity_report.h"
#include "engine/requests/syntax.h"
#include "widgets/cards.h"
#include "widgets/stage_bars.h"
#include "widgets/text.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace arenascope {

CapacityView::CapacityView(Session& session, Focus& focus)
    : Page(session, focus), job_(session.workers().compute, this),
      saving_(session.workers().loader, this, Job::Order::InTurn), table_(this),
      tools_(new QWidget), kind_(makeFittingChoice("loadKind")),
      streams_(makeLine("streams", tr("Streams"))),
      rate_(makeLine("frameRate", tr("Frames a second"))), error_(new Banner), answer_(new Banner),
      warning_(new Banner), plot_(new Plot), plotCard_(new Card(" ", plot_)),
      stages_(new StageBars), busy_(new ElidedLabel), late_(new ElidedLabel),
      stagesCard_(new Card(" ", makeStages())) {
    makeTools();
    plot_->setObjectName("capacityPlot");
    plotCard_->setNote(tr("dots were played; lines are estimates"));
    auto* charts = new QHBoxLayout;
    charts->addWidget(plotCard_, 5);
    charts->addWidget(stagesCard_, 3);

    QBoxLayout* column = makeColumn();
    column->addLayout(makeForm());
    for (Banner* banner : {error_, answer_, warning_})
        column->addWidget(banner);
    column->addLayout(charts, 3);
    QList<int> widths(8, LinkTable::kShare);
    widths.front() = LinkTable::kFit;
    column->addWidget(new Card({}, table_.makeView("capacitySettings", widths)), 2);

    session.addMeasurement(job_);
    connect(&job_, &Job::changed, this, &CapacityView::showAnswer);
    connect(&table_, &LinkTable::followed, this,
            [this](int row) { showStages(rowsOf(*report())[row]); });
    connect(&session, &Session::compiledChanged, this, &CapacityView::showControls);
    connect(&session.machine(), &MachineChoice::changed, this, &CapacityView::showControls);
    connect(&session, &Session::documentAboutToChange, &job_, &Job::cancel);
    connect(&session, &Session::shapesChanged, this, [this] {
        capacity_->report.reset();
        capacity_->otherMachines.clear();
    });
    connect(&session, &Session::documentChanged, this, [this] {
        capacity_ = this->session().model()->state<ModelCapacity>();
        error_->dismiss();
        useSource(capacity_->source);
        showReport();
    });
}

void CapacityView::makeTools() {
    for (QLineEdit* narrow : {streams_, rate_}) // The words beside them say what they are.
        narrow->setPlaceholderText({});
    auto* row = new QHBoxLayout(tools_);
    row->setContentsMargins(0, 0, 0, 0);
    start_ = addButton(row, "playLoad", {}, [this] { playing() ? job_.cancel() : start(); });
    start_->setMinimumWidth(120);
    setLook(start_, Look::Primary);
    const auto use = [this](const QString& source) { useSource(source); };
    video_ = addButton(row, "capacityVideo", tr("Use a video…"),
                       [=, this] { askForFile(this, tr("Choose a video"), {}, use); });
    folder_ = addButton(row, "capacityFolder", tr("Use a folder…"),
                        [=, this] { askForFolder(this, tr("Choose a folder of photos"), use); });
    seeded_ = addButton(row, "capacitySeeded", tr("Use seeded inputs"), [=] { use({}); });
    for (QPushButton* button : {video_, folder_})
        button->setToolTip(tr("Counts decoding and the recipe too"));
    row->addStretch();
    save_ = addButton(row, "saveCapacity", tr("Export…"), [this] {
        askWhereToSave(this, tr("Export the results"), "capacity", {{tr("JSON"), "json"}},
                       [this](const QString& file) { save(file); });
    });
}

QBoxLayout* CapacityView::makeForm() {
    kind_->addItems({tr("Streams"), tr("Random arrivals")});
    streams_->setText("4");
    rate_->setText("15");
    auto* row = new QHBoxLayout;
    addField(row, tr("Load"), kind_);
    QLabel* times = plainLabel("×", Look::Muted);
    for (QWidget* part : std::initializer_list<QWidget*>{streams_, times, rate_,
                                                         plainLabel(tr("frames/s"), Look::Muted)})
        row->addWidget(part);
    row->addSpacing(kCardGap);
    budget_ = new BudgetField(row, "capacityBudget", {99, 90, 95, 99.9}, "100");
    row->addSpacing(kCardGap);
    against_ = new AgainstField(session(), AgainstField::Axes::Deployments, row, "capacityAgainst",
                                "capacityValues");
    connect(against_, &AgainstField::submitted, this, &CapacityView::start);
    for (QLineEdit* field : {streams_, rate_}) {
        field->setFixedWidth(72);
        connect(field, &QLineEdit::returnPressed, this, &CapacityView::start);
    }
    connect(kind_, &QComboBox::currentIndexChanged, this, [this, times](int kind) {
        streams_->setVisible(kind == 0);
        times->setVisible(kind == 0);
    });
    return row;
}

QWidget* CapacityView::makeStages() {
    auto* content = new QWidget;
    auto* facts = new QFormLayout;
    for (const auto& [name, value] :
         {std::pair{tr("Workers busy"), busy_}, {tr("Frames late"), late_}}) {
        value->setAlignment(Qt::AlignRight);
        facts->addRow(plainLabel(name, Look::Muted), value);
    }
    stages_->setObjectName("capacityStages");
    QBoxLayout* column = makeColumn(content);
    column->addWidget(stages_);
    column->addStretch();
    column->addLayout(facts);
    return content;
}

void CapacityView::useSource(const QString& source) {
    capacity_->source = source;
    declareInputs(*this, {source.toStdString()});
    video_->setVisible(source.isEmpty());
    folder_->setVisible(source.isEmpty());
    seeded_->setVisible(!source.isEmpty());
    emit statusChanged();
}

Result<CapacityRequest> CapacityView::capacityRequest() const {
    const AgainstField::Choice against = TRY(against_->choice());
    CapacityRequest request{.model = against.model,
                            .others = against.others,
                            .backends = against.backends,
                            .source = capacity_->source.toStdString(),
                            .host = session().machine().host()};
    const double rate = TRY(syntax::kRate.parse(withDecimalPoint(rate_->text()).toStdString()));
    if (kind_->currentIndex() == 0) {
        request.streams = TRY(syntax::kStreams.parse(streams_->text().toStdString()));
        request.framesPerSecond = rate;
    } else {
        request.rate = rate;
    }
    const std::optional<double> budgetMs = TRY(budget_->milliseconds());
    if (budgetMs.value_or(0) <= 0)
        return invalid("give a budget, such as 100 ms");
    request.goal = {*budgetMs, budget_->percentile()};
    if (!request.source.empty() && session().recallRecipe && !session().model()->isPart())
        request.recipe = session().recallRecipe(qt(request.model.source)).toStdString();
    return request;
}

void CapacityView::start() {
    if (!session().machine().canMeasure())
        return;
    const Result<CapacityRequest> request = capacityRequest();
    if (!request) {
        error_->present(Banner::Tone::Error, sentence(request.error().message));
        return;
    }
    error_->dismiss();
    job_.start(tr("Finding the capacity"),
               session().withProcessor(
                   [this, request = *request](const JobContext& context, JobControl& control) {
                       const ResourceScope scope(tr("Benchmark").toStdString());
                       control.onProgress = progressInto(job_, context);
                       return perform(request, control, [&](const CapacityReport& soFar) {
                           context.report([this, soFar] { adopt(soFar); });
                       });
                   }),
               [this](const Result<CapacityReport>& report) {
                   if (report)
                       adopt(*report);
                   if (!report || report->failure)
                       error_->present(Banner::Tone::Error,
                                       translated(report ? *report->failure : report.error()));
               });
}

void CapacityView::adopt(const CapacityReport& report) {
    if (capacity_->hasResults())
        capacity_->otherMachines[capacity_->report->host] = *capacity_->report;
    capacity_->otherMachines.erase(report.host);
    capacity_->report = report;
    capacity_->saved = false;
    showReport();
}

void CapacityView::save(const QString& file) {
    if (!report())
        return;
    const std::string text = jsonText(jsonOf(*report()), 2);
    saving_.start(
        tr("Exporting the results"),
        [file, text](const JobContext&) { return saveBytes(file, text); },
        [this, text, capacity = capacity_](const Status& saved) {
            if (!saved)
                error_->present(Banner::Tone::Error, translated(saved.error()));
            else if (capacity->report && jsonText(jsonOf(*capacity->report), 2) == text)
                capacity->saved = true;
        });
}

void CapacityView::showControls() {
    start_->setText(playing() ? tr("Cancel") : tr("Play the load"));
    start_->setEnabled(playing() || session().machine().canMeasure());
    save_->setEnabled(capacity_->hasResults());
}

void CapacityView::showReport() {
    const CapacityReport none{.load = {1, 1}, .goal = {1}};
    const CapacityReport& shown = report() ? *report() : none;
    plotCard_->setTitle(
        tr("p%L1 from a frame's arrival to its result (ms)").arg(shown.goal.percentile));
    plot_->setData(CapacityPlot::of(shown, capacity_->otherMachines));
    table_.show(tableOf(shown, figureText), [&](std::vector<LinkTable::Row>& rows) {
        constexpr std::array kVerdictColours{&Theme::good, &Theme::warning, &Theme::bad};
        for (int row = 0; const ServingOption* option : rowsOf(shown)) {
            rows[row].target = row;
            rows[row++].lastCellColour =
                option->runs.empty()
                    ? &Theme::muted
                    : kVerdictColours[static_cast<std::size_t>(option->runs.front().verdict)];
        }
    });
    showStages(shown.best());
    showAnswer();
    presentWarnings(*warning_, shown.result.warnings);
    emit statusChanged();
}

void CapacityView::showAnswer() {
    showControls();
    const QString answer = report() ? translated(answerOf(*report(), figureText)) : QString();
    if (answer.isEmpty())
        answer_->present(Banner::Tone::Note,
                         playing()
                             ? tr("Each way to share the cores is timed, and the best is played.")
                             : tr("Play a load to see whether it stays within the budget, and "
                                  "how much more would."));
    else if (report()->result.cancelled)
        answer_->present(Banner::Tone::Note, tr("So far: %1").arg(answer));
    else
        answer_->present(report()->fits() ? Banner::Tone::Answer : Banner::Tone::Warning, answer);
}

void CapacityView::showStages(const ServingOption* option) {
    const bool wasPlayed = option != nullptr && !option->runs.empty();
    const LoadRun run = wasPlayed ? option->runs.front().run : LoadRun();
    stagesCard_->setTitle(
        wasPlayed ? tr("Where a frame's time goes, at %1").arg(translated(run.load.described()))
                  : tr("Where a frame's time goes"));
    std::vector<StageTime> stages{{tr("Waiting"), run.waitingMs, 5},
                                  {tr("Model"), run.stages.model}};
    if (report() && !report()->source.empty()) {
        stages.insert(stages.begin() + 1, {{tr("Decoding"), run.stages.decode, 1},
                                           {tr("Preparing"), run.stages.prepare, 3}});
        stages.push_back({tr("Result"), run.stages.interpret, 2});
    }
    stages_->setStages(std::move(stages));
    busy_->setText(wasPlayed ? Units::percent(run.busyShare) : "–");
    late_->setText(wasPlayed ? tr("%L1 of %L2").arg(run.late).arg(run.frames) : "–");
}

QString CapacityView::status() const {
    return joinParts({QFileInfo(capacity_->source).fileName(),
                      report() ? machineText(report()->machine, report()->host) : QString()});
}

} // namespace arenascope
