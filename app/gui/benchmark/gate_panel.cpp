#include "app/gui/benchmark/gate_panel.h"

#include "app/gui/controls/controls.h"
#include "app/gui/session/messages.h"
#include "engine/jobs/compare.h"
#include "widgets/cards.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

namespace arenascope {

GatePanel::GatePanel()
    : verdicts_(this), tools_(new QWidget), metric_(makeFittingChoice("gateMetric")),
      limit_(new QSpinBox), answer_(new Banner) {
    metric_->addItems({tr("Latency"), tr("Memory")});
    limit_->setObjectName("gateLimit");
    limit_->setRange(0, 1000);
    limit_->setValue(qRound(100 * kUsualLimit));
    auto* row = new QHBoxLayout(tools_);
    row->setContentsMargins(0, 0, 0, 0);
    addField(row, tr("Judge"), metric_);
    addField(row, tr("Limit (%)"), limit_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(answer_);
    column->addWidget(verdicts_.makeView("verdicts", QList<int>(6, LinkTable::kFit)), 1);
    connect(metric_, &QComboBox::currentIndexChanged, this, &GatePanel::showVerdicts);
    connect(limit_, &QSpinBox::valueChanged, this, &GatePanel::showVerdicts);
}

void GatePanel::judge(std::shared_ptr<const ModelSweeps> sweeps) {
    sweeps_ = std::move(sweeps);
    showVerdicts();
}

/// Files come in the order of their opening, and what was measured here after them. A sweep that
/// was set aside had other inputs, so it is not judged.
std::optional<std::pair<std::size_t, std::size_t>> GatePanel::pair() const {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < sweeps_->origins.size(); ++place)
        if (sweeps_->origins[place].isFile)
            places.push_back(place);
    if (!sweeps_->results.front().points.empty())
        places.push_back(0);
    if (places.size() < 2)
        return std::nullopt;
    return std::pair(places[places.size() - 2], places.back());
}

std::optional<QString> GatePanel::baselineName() const {
    const auto places = pair();
    return places ? std::optional(sweeps_->origins[places->first].name) : std::nullopt;
}

CompareRequest GatePanel::settings() const {
    return {.failAbovePercent = limit_->value(),
            .metric = static_cast<Metric>(metric_->currentIndex())};
}

Result<Request> GatePanel::request() const {
    const auto fileOf = [this](std::size_t place) {
        const ModelSweeps::Origin& origin = sweeps_->origins[place];
        return origin.unsavedRevision == 0 ? origin.file.toStdString() : std::string();
    };
    CompareRequest request = settings();
    if (const auto places = pair()) {
        request.before = fileOf(places->first);
        request.after = fileOf(places->second);
    }
    if (request.before.empty() || request.after.empty())
        return invalid("the command compares two files, so save the results first");
    return request;
}

void GatePanel::showVerdicts() {
    const auto places = pair();
    if (!places)
        return;
    const CompareReport report =
        perform(settings(), sweeps_->results[places->first], sweeps_->results[places->second]);
    verdicts_.show(tableOf(report));
    QStringList sentences{translated(report.answer())};
    for (const Message& note : report.found.notes)
        sentences << sentence(note);
    answer_->present(report.isGoodNews() ? Banner::Tone::Answer : Banner::Tone::Warning,
                     sentences.join(' '));
}

} // namespace arenascope
