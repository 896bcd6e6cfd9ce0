#include "app/gui/benchmark/replay_view.h"

#include "app/gui/session/messages.h"
#include "engine/core/resource_scope.h"
#include "engine/requests/batch_list.h"
#include "widgets/cards.h"
#include "widgets/plot.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

#include <numeric>

namespace arenascope {
namespace {

/// The ways after the strategies are other runtimes, named by their back ends.
ReplayRequest playedBy(int way, const QString& name, ReplayRequest request) {
    if (way < std::ssize(kStrategies))
        request.strategy = kStrategies[way];
    else
        request.model.compile.backend = name.toStdString();
    return request;
}

} // namespace

ReplayView::ReplayView(Session& session, Focus& focus)
    : Page(session, focus), job_(session.workers().compute, this), table_(this),
      tools_(new QWidget), sequence_(new QLineEdit("1, 8, 3, 16, 5, 11, 2, 7")),
      repeat_(new QSpinBox), strategy_(makeFittingChoice("strategy")), error_(new Banner),
      answer_(new Banner), latency_(new Plot) {
    makeTools();
    QWidget* table = table_.makeView("strategies", QList<int>(9, LinkTable::kShare));
    auto* chart = new Card(tr("Latency per batch (ms)"), latency_);
    chart->setNote(tr("median, with any rebinding and padding"));

    QBoxLayout* column = makeColumn();
    column->addLayout(makeForm());
    column->addWidget(error_);
    column->addWidget(answer_);
    column->addWidget(chart, 3);
    column->addWidget(new Card({}, table), 2);

    session.addMeasurement(job_);
    connect(&job_, &Job::changed, this, &ReplayView::showResults);
    connect(&session, &Session::compiledChanged, this, &ReplayView::showControls);
    connect(&session, &Session::documentAboutToChange, &job_, &Job::cancel);
    connect(&session, &Session::shapesChanged, this, [this] { replays_->byWay.clear(); });
    connect(&session, &Session::documentChanged, this, &ReplayView::followDocument);
}

void ReplayView::followDocument() {
    replays_ = session().model()->state<ModelReplays>();
    if (replays_->hasResults()) {
        sequence_->setText(replays_->sequence);
        repeat_->setValue(static_cast<int>(replays_->request.repeat));
    }
    error_->dismiss();
    showResults();
}

void ReplayView::makeTools() {
    auto* row = new QHBoxLayout(tools_);
    row->setContentsMargins(0, 0, 0, 0);
    start_ = addButton(row, "replay", {}, [this] { playing() ? job_.cancel() : start(); });
    start_->setMinimumWidth(120);
    setLook(start_, Look::Primary);
    row->addStretch();
}

QBoxLayout* ReplayView::makeForm() {
    auto* row = new QHBoxLayout;
    sequence_->setObjectName("sequence");
    connect(sequence_, &QLineEdit::returnPressed, this, &ReplayView::start);
    repeat_->setRange(1, 100'000);
    repeat_->setValue(5);
    strategy_->addItem(tr("All"));
    for (const Strategy strategy : kStrategies)
        strategy_->addItem(qt(toText(strategy)));
    connect(&session(), &Session::backendsChanged, this, [this] {
        for (const std::string& name : session().usableBackends())
            if (const auto backend = backendRegistry().find(name);
                backend && backend->takesWholeModels && backend->variantOf.empty() &&
                strategy_->findText(qt(name)) < 0)
                strategy_->addItem(qt(name));
    });
    addField(row, tr("Sequence"), sequence_);
    addButton(row, "randomSequence", tr("Random"), [this] { randomise(); });
    addField(row, tr("Repeat"), repeat_);
    addField(row, tr("Strategy"), strategy_);
    return row;
}

std::vector<int> ReplayView::chosenWays() const {
    if (strategy_->currentIndex() > 0)
        return {strategy_->currentIndex() - 1};
    std::vector<int> all(strategy_->count() - 1);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

QString ReplayView::nameOf(int way) const {
    return strategy_->itemText(way + 1);
}

void ReplayView::setSequence(std::span<const Index> batches) {
    QStringList sizes;
    for (const Index batch : batches)
        sizes << QString::number(batch);
    sequence_->setText(sizes.join(','));
    sequence_->setCursorPosition(0);
    repeat_->setValue(1);
}

/// Up to the largest batch that the field has now.
void ReplayView::randomise() {
    constexpr int kLength = 12;
    const auto typed = parseBatchList(sequence_->text().toStdString());
    const qint64 largest = typed ? std::ranges::max(*typed) : 16;
    QStringList batches{QString::number(largest)};
    while (batches.size() < kLength)
        batches << QString::number(1 + QRandomGenerator::global()->bounded(largest));
    sequence_->setText(batches.join(", "));
}

Result<ReplayRequest> ReplayView::sequenceRequest() const {
    const auto batches = TRY(parseBatchList(sequence_->text().toStdString()));
    return ReplayRequest{
        .model = session().request(), .batches = batches, .repeat = repeat_->value()};
}

void ReplayView::start() {
    if (!session().compiled())
        return;
    const Result<ReplayRequest> request = sequenceRequest();
    if (!request) {
        error_->present(Banner::Tone::Error, translated(request.error()));
        return;
    }
    error_->dismiss();
    if (std::exchange(replays_->request, *request) != *request)
        replays_->byWay.clear();
    replays_->sequence = sequence_->text();
    std::map<int, ReplayRequest> ways;
    for (const int way : chosenWays())
        ways.emplace(way, playedBy(way, nameOf(way), *request));

    job_.start(tr("Playing the sequence"),
               session().withProcessor(
                   [this, ways](const JobContext& context, const JobControl& control) -> Status {
                       const ResourceScope scope(tr("Benchmark").toStdString());
                       context.progress() = 0;
                       for (const auto& entry : ways) {
                           const ReplayReport report = TRY(perform(entry.second, control));
                           context.progress() += 1.0F / static_cast<float>(ways.size());
                           context.report([this, way = entry.first, report] {
                               replays_->byWay[way] = report;
                               showResults();
                           });
                       }
                       return {};
                   }),
               [this](const Status& played) {
                   if (!played)
                       error_->present(Banner::Tone::Error, translated(played.error()));
               });
}

void ReplayView::showControls() {
    start_->setText(playing() ? tr("Cancel") : tr("Play sequence"));
    start_->setEnabled(playing() || session().compiled());
}

void ReplayView::showResults() {
    std::vector<ReplayReport> reports;
    for (const auto& [way, report] : replays_->byWay)
        reports.push_back(report);
    table_.show(totalsTable(std::move(reports)), [this](std::vector<LinkTable::Row>& rows) {
        for (std::size_t row = 0; const auto& [way, report] : replays_->byWay)
            rows[row++].cells.front() = nameOf(way);
    });
    showControls();
    showChart();
    showAnswer();
}

void ReplayView::showChart() {
    PlotData data{.xTitle = tr("Batch"),
                  .placeholder = playing() ? tr("Measuring…") : tr("No sequence played yet")};
    for (const auto& [way, report] : replays_->byWay) {
        PlotSeries series{nameOf(way), way, PlotSeries::Style::Dots};
        for (const ReplayedBatch& batch : report.result.batches) {
            series.points.push_back(
                {.x = static_cast<double>(batch.batch),
                 .y = batch.medianMs,
                 .toolTip = joinParts({series.name, tr("batch %1").arg(batch.batch),
                                       Units::milliseconds(batch.medianMs)})});
        }
        std::ranges::sort(series.points, {}, &PlotPoint::x);
        data.series.push_back(std::move(series));
    }
    if (!data.series.empty()) {
        for (const PlotPoint& point : data.series.front().points)
            data.xTicks.push_back({point.x, Units::count(point.x)});
    }
    latency_->setData(std::move(data));
}

void ReplayView::showAnswer() {
    if (replays_->byWay.size() < 2) {
        answer_->present(Banner::Tone::Note,
                         tr("arena runs every size in one plan, rebind plans again at each change, "
                            "buckets pads to a power of two, and padded to the largest batch."));
        return;
    }
    const auto [best, worst] = std::ranges::minmax_element(
        replays_->byWay, {}, [](const auto& entry) { return entry.second.result.totalMs; });
    answer_->present(
        playing() ? Banner::Tone::Note : Banner::Tone::Answer,
        tr("%1 is fastest on this sequence, at %2; %3 takes %4 times as long.")
            .arg(nameOf(best->first), Units::milliseconds(best->second.result.totalMs),
                 nameOf(worst->first),
                 Units::number(worst->second.result.totalMs / best->second.result.totalMs)));
}

Result<Request> ReplayView::request() const {
    const int way = chosenWays().front();
    return playedBy(way, nameOf(way), TRY(sequenceRequest()));
}

} // namespace arenascope
