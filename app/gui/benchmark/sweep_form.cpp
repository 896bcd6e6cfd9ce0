#include "app/gui/benchmark/sweep_form.h"

#include "app/gui/controls/controls.h"
#include "app/gui/session/messages.h"
#include "engine/core/system.h"
#include "engine/measure/regression.h"
#include "engine/requests/batch_list.h"
#include "engine/requests/values.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include <set>

namespace arenascope {
namespace {

/// The axes differ from model to model, so each keeps its own choice.
struct ChosenAxis : ModelState {
    int index = 0;
    QString values;
};

QLineEdit* makeField(const QString& name, const QString& hint) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    return field;
}

} // namespace

SweepForm::SweepForm(Session& session)
    : session_(session), batches_(makeField("batches", tr("Batch sizes"))),
      axis_(makeChoice("against")), values_(makeField("values", tr("Values"))),
      duration_(new QComboBox), trials_(new QSpinBox),
      latency_(makeField("latencyBudget", tr("p90"))),
      memory_(makeField("memoryBudget", tr("Memory"))) {
    batches_->setText("1, 2, 4, 8, 16");
    axis_->setFixedWidth(130);
    for (const double seconds : {0.1, 0.5, 2.0, 10.0})
        duration_->addItem(tr("%L1 s").arg(seconds), seconds);
    duration_->setObjectName("duration");
    duration_->setCurrentIndex(1);
    duration_->setMinimumWidth(80);
    trials_->setValue(1);
    trials_->setToolTip(tr("New processes for each point. One measures its memory; take %1 for "
                           "results that arenascope-cli compare is to judge.")
                            .arg(kTrialsForComparing));
    latency_->setFixedWidth(84);
    memory_->setFixedWidth(84);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    addField(row, tr("Batches"), batches_);
    addField(row, tr("Against"), axis_);
    row->addWidget(values_);
    addField(row, tr("Time for each"), duration_);
    addField(row, tr("Trials"), trials_);
    addField(row, tr("Budget (ms)"), latency_);
    row->addWidget(memory_);

    for (const QLineEdit* field : {batches_, values_})
        connect(field, &QLineEdit::returnPressed, this, &SweepForm::submitted);
    for (const QLineEdit* field : {latency_, memory_})
        connect(field, &QLineEdit::textChanged, this, &SweepForm::budgetChanged);
    connect(axis_, &QComboBox::currentIndexChanged, this, &SweepForm::suggestValues);
    connect(&session, &Session::documentAboutToChange, this, [this] {
        const auto chosen = session_.model()->state<ChosenAxis>();
        chosen->index = axis_->currentIndex();
        chosen->values = values_->text();
    });
    connect(&session, &Session::documentChanged, this, &SweepForm::listAxes);
}

void SweepForm::listAxes() {
    axis_->clear();
    axis_->addItems({tr("Nothing else"), tr("Back ends"), tr("Threads")});
    for (const DeclaredTensor& input : session_.document()->model().graph.inputs) {
        for (std::size_t axis = 1; input.shape && axis < input.shape->size(); ++axis) {
            const auto* name = std::get_if<std::string>(&(*input.shape)[axis]);
            if (name != nullptr && axis_->findData(qt(*name)) < 0)
                axis_->addItem(qt(*name), qt(*name));
        }
    }
    const auto chosen = session_.model()->state<ChosenAxis>();
    axis_->setCurrentIndex(chosen->index);
    values_->setText(chosen->values);
}

void SweepForm::suggestValues() {
    QStringList values;
    if (axis_->currentIndex() == Backends) {
        for (const ListedBackend& backend : session_.backends()) {
            if (backend.whyUnusable)
                continue;
            values << qt(backend.name);
            for (const auto& [precision, whyUnusable] : backend.precisions)
                if (!whyUnusable)
                    values << qt(backendText(backend.name, precision));
        }
    } else if (axis_->currentIndex() == Threads) {
        std::set counts{defaultThreads(), usableCores()};
        for (int threads = 1; threads < usableCores(); threads *= 2)
            counts.insert(threads);
        for (const int threads : counts)
            values << QString::number(threads);
    } else if (axis_->currentIndex() > Threads) {
        values << "64, 128, 256";
    }
    values_->setText(values.join(", "));
    values_->setEnabled(!values.empty());
}

Result<SweepRequest> SweepForm::request() const {
    const auto batches = TRY(parseBatchList(batches_->text().toStdString()));
    SweepRequest request{.model = session_.request(),
                         .batches = batches,
                         .minSeconds = duration_->currentData().toDouble(),
                         .budget = budget().value_or(Budget())};
    if (trials_->value() != 1)
        request.trials = trials_->value();
    CompileOptions& setting = request.model.compile;
    request.backends = {takeBackend(setting)};
    if (const int threads = std::exchange(setting.threads, 0); threads != defaultThreads())
        request.threads = {threads};

    const std::string values = values_->text().toStdString();
    if (axis_->currentIndex() == Backends)
        request.backends = TRY(parseNames(values));
    else if (axis_->currentIndex() == Threads)
        request.threads = TRY(parseThreadList(values));
    else if (axis_->currentIndex() > Threads)
        request.dims[axis_->currentText().toStdString()] = TRY(parseSizeList(values));
    return request;
}

QString SweepForm::typedLatency() const {
    const QString text = withDecimalPoint(latency_->text());
    return text.isEmpty() || text.endsWith('s') ? text : text + "ms";
}

Result<Budget> SweepForm::budget() const {
    Budget budget;
    if (!typedLatency().isEmpty())
        budget.latencyMs = TRY(parseMilliseconds(typedLatency().toStdString()));
    if (!memory_->text().trimmed().isEmpty())
        budget.memoryBytes = TRY(parseBytes(withDecimalPoint(memory_->text()).toStdString()));
    return budget;
}

} // namespace arenascope
