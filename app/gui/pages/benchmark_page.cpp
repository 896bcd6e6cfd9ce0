#include "app/gui/pages/benchmark_page.h"

#include "app/gui/pages/replay_view.h"
#include "app/gui/pages/tables.h"
#include "app/gui/session/messages.h"
#include "engine/core/resource_scope.h"
#include "engine/measure/batch_list.h"
#include "widgets/cards.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

#include <set>

namespace arenascope {
namespace {

PlotPoint latencyPoint(const SweepPoint& point) {
    return {.y = point.latency.medianMs,
            .high = point.latency.p90Ms,
            .toolTip = Units::milliseconds(point.latency.medianMs)};
}

PlotPoint throughputPoint(const SweepPoint& point) {
    return {.y = point.itemsPerSecond,
            .toolTip = BenchmarkPage::tr("%1 items/s").arg(Units::number(point.itemsPerSecond))};
}

} // namespace

BenchmarkPage::BenchmarkPage(Session& session, Focus& focus)
    : Page(session, focus), job_(session.engine().compute, this),
      replay_(new ReplayView(session, focus)), sweepView_(new QWidget),
      batchList_(new QLineEdit("1, 2, 4, 8, 16")), duration_(new QComboBox), error_(new Banner),
      answer_(new Banner), latency_(new Plot), throughput_(new Plot) {
    latency_->setObjectName("latency");
    auto* latencyCard = new Card(tr("Latency per batch (ms)"), latency_);
    latencyCard->setNote(tr("median, shaded up to p90"));
    auto* charts = new QHBoxLayout;
    charts->addWidget(latencyCard, 1);
    charts->addWidget(new Card(tr("Throughput (items/s)"), throughput_), 1);

    QBoxLayout* results = makeColumn(sweepView_);
    results->addWidget(error_);
    results->addLayout(charts, 3);
    results->addWidget(answer_);
    results->addWidget(new Card({}, makeTable(&table_)), 2);
    QBoxLayout* column = makeColumn();
    column->addLayout(makeTools());
    column->addWidget(sweepView_, 1);
    column->addWidget(replay_, 1);
    replay_->hide();

    session.addMeasurement(job_);
    focus.follow(job_);
    connect(&job_, &Job::changed, this, [this] {
        if (!sweeping())
            this->focus().showInstead(nullptr);
        showPoints();
    });
    connect(&session, &Session::documentChanged, this, &BenchmarkPage::clear);
    connect(&session, &Session::compiledChanged, this, &BenchmarkPage::showControls);
    connect(&session, &Session::measuringChanged, this, &BenchmarkPage::showControls);
}

QBoxLayout* BenchmarkPage::makeTools() {
    QWidget* sweepTools = makeSweepTools();
    auto* row = new QHBoxLayout;
    const auto addTab = [&](const QString& name, const QString& text, bool replay) {
        QPushButton* tab = addButton(row, name, text, [this, sweepTools, replay] {
            sweepTools->setVisible(!replay);
            sweepView_->setVisible(!replay);
            replay_->tools()->setVisible(replay);
            replay_->setVisible(replay);
        });
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        tab->setChecked(!replay);
        return tab;
    };
    sweepTab_ = addTab("sweepTab", tr("Sweep"), false);
    addTab("replayTab", tr("Changing batch"), true);
    row->addSpacing(2 * kCardGap);
    row->addWidget(sweepTools, 1);
    row->addWidget(replay_->tools(), 1);
    replay_->tools()->hide();
    return row;
}

QWidget* BenchmarkPage::makeSweepTools() {
    auto* tools = new QWidget;
    auto* row = new QHBoxLayout(tools);
    row->setContentsMargins(0, 0, 0, 0);
    start_ = addButton(row, "sweep", {}, [this] { sweeping() ? job_.cancel() : start(); });
    start_->setMinimumWidth(120);
    setLook(start_, Look::Primary);
    setFocusProxy(start_);
    clear_ = addButton(row, "clear", tr("Clear"), [this] { clear(); });
    row->addStretch();

    batchList_->setObjectName("batches");
    batchList_->setFixedWidth(200);
    connect(batchList_, &QLineEdit::returnPressed, this, &BenchmarkPage::start);
    for (const double seconds : {0.1, 0.5, 2.0, 10.0})
        duration_->addItem(tr("%L1 s").arg(seconds), seconds);
    duration_->setObjectName("duration");
    duration_->setCurrentIndex(1);
    duration_->setMinimumWidth(80);
    addField(row, tr("Batches"), batchList_);
    addField(row, tr("Time for each"), duration_);
    return tools;
}

void BenchmarkPage::start() {
    if (!session().compiled())
        return;
    sweepTab_->click();
    const auto batches = parseBatchList(batchList_->text().toStdString());
    if (!batches) {
        error_->present(Banner::Tone::Error, translated(batches.error()));
        return;
    }
    error_->dismiss();
    batches_ = *batches;
    measured_ = 0;
    SweepOptions options{.compile = session().options(),
                         .batches = batches_,
                         .minSeconds = duration_->currentData().toDouble()};
    options.compile.maxBatch.reset();

    job_.start(
        tr("Measuring batch %1").arg(batches_.front()),
        [this, &engine = session().engine(), model = session().document()->inspection.model,
         options](const JobContext& context) -> Result<SweepResult> {
            const auto turn = engine.gate.enter(ComputeGate::User::Measurement, context.stop());
            if (!turn)
                return cancelled();
            const ResourceScope scope(tr("Benchmark").toStdString());
            context.progress() = 0;
            const auto onPoint = [&](const SweepPoint& point) {
                context.progress() += 1.0F / static_cast<float>(options.batches.size());
                context.report([this, point] { addPoint(point); });
            };
            const auto onProgram = [&](const std::shared_ptr<const Program>& program) {
                context.report([this, compiled = std::make_shared<const Compiled>(program)] {
                    focus().showInstead(compiled);
                });
            };
            return sweep(model, options, onPoint, {context.stop(), &engine.currentStep, onProgram});
        },
        [this](const Result<SweepResult>& result) { finish(result); });
}

void BenchmarkPage::addPoint(const SweepPoint& point) {
    table_.add(point);
    if (point.failure && error_->text().isEmpty()) {
        error_->present(Banner::Tone::Error,
                        tr("Batch %1 failed: %2").arg(point.batch).arg(translated(*point.failure)));
    }
    if (++measured_ < batches_.size())
        job_.setDescription(tr("Measuring batch %1").arg(batches_[measured_]));
    showPoints();
}

void BenchmarkPage::finish(const Result<SweepResult>& result) {
    if (!result) {
        error_->present(Banner::Tone::Error, translated(result.error()));
        return;
    }
    const Machine& machine = result->machine;
    machine_ = joinParts({qt(machine.processor), tr("%n core(s)", nullptr, machine.cores),
                          qt(machine.engine.instructionSet), qt(machine.build)});
    emit statusChanged();
}

void BenchmarkPage::clear() {
    job_.cancel();
    table_.clear();
    batches_.clear();
    machine_.clear();
    error_->dismiss();
    showPoints();
    emit statusChanged();
}

void BenchmarkPage::showControls() {
    start_->setText(sweeping() ? tr("Cancel") : tr("Start sweep"));
    start_->setEnabled(sweeping() || session().compiled());
    clear_->setEnabled(!points().empty());
}

PlotData BenchmarkPage::chart(PlotPoint (*pointOf)(const SweepPoint&)) const {
    PlotData data{.logarithmicX = true,
                  .xTitle = tr("Batch"),
                  .placeholder = sweeping() ? tr("Measuring…") : tr("No sweep yet")};
    std::set<Index> batches(batches_.begin(), batches_.end());
    for (const SweepPoint& point : points()) {
        batches.insert(point.batch);
        if (point.failure)
            continue;
        const QString name = SweepTable::settingOf(point);
        if (data.series.empty() || data.series.back().name != name)
            data.series.push_back(
                {name, static_cast<int>(data.series.size()), PlotSeries::Style::Dots});
        PlotPoint& drawn = data.series.back().points.emplace_back(pointOf(point));
        drawn.x = static_cast<double>(point.batch);
        drawn.toolTip = joinParts({name, tr("batch %1").arg(point.batch), drawn.toolTip});
    }
    for (const Index batch : batches)
        data.xTicks.push_back({static_cast<double>(batch), Units::exact(batch)});
    return data;
}

void BenchmarkPage::showPoints() {
    latency_->setData(chart(latencyPoint));
    throughput_->setData(chart(throughputPoint));
    showControls();
    showAnswer();
}

void BenchmarkPage::showAnswer() {
    const SweepPoint* best = highestThroughput(points());
    if (best == nullptr) {
        answer_->present(Banner::Tone::Note,
                         sweeping() ? tr("The charts fill in as each batch size is measured.")
                                    : tr("Start a sweep to time each batch size with the back end "
                                         "and threads of the top bar."));
        return;
    }
    const bool whole = measured_ >= batches_.size();
    const QString pattern =
        whole ? tr("Batch %1 is fastest: %3 items/s, at %4 a batch (%2).")
              : tr("So far, batch %1 is fastest: %3 items/s, at %4 a batch (%2).");
    answer_->present(whole ? Banner::Tone::Answer : Banner::Tone::Note,
                     pattern.arg(Units::exact(best->batch), SweepTable::settingOf(*best),
                                 Units::number(best->itemsPerSecond),
                                 Units::milliseconds(best->latency.medianMs)));
}

QStringList BenchmarkPage::command() const {
    if (!sweepTab_->isChecked())
        return replay_->command();
    return compileCommand("sweep") << "--batches" << batchList_->text() << "--min-time"
                                   << duration_->currentData().toString();
}

QString BenchmarkPage::failure() const {
    if (session().compileError())
        return Page::failure();
    return highestThroughput(points()) == nullptr ? error_->text() : QString();
}

} // namespace arenascope
