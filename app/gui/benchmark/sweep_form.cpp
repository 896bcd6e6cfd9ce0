#include "app/gui/benchmark/sweep_form.h"

#include "app/gui/benchmark/against_field.h"
#include "app/gui/benchmark/budget_field.h"
#include "app/gui/controls/controls.h"
#include "engine/measure/regression.h"
#include "engine/requests/batch_list.h"
#include "engine/requests/values.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace arenascope {

SweepForm::SweepForm(Session& session)
    : session_(session), batches_(makeLine("batches", tr("Batch sizes"))),
      duration_(makeFittingChoice("duration")), trials_(new QSpinBox),
      memory_(makeLine("memoryBudget", tr("Memory"))) {
    batches_->setText("1, 2, 4, 8, 16");
    for (const double seconds : {0.1, 0.5, 2.0, 10.0})
        duration_->addItem(tr("%L1 s").arg(seconds), seconds);
    duration_->setCurrentIndex(1);
    trials_->setValue(1);
    trials_->setToolTip(tr("New processes for each point. One measures its memory; take %1 for "
                           "results that arenascope-cli compare is to judge.")
                            .arg(kTrialsForComparing));
    memory_->setFixedWidth(84);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    addField(row, tr("Batches"), batches_);
    against_ = new AgainstField(session, AgainstField::Axes::All, row, "against", "values");
    addField(row, tr("Time for each"), duration_);
    addField(row, tr("Trials"), trials_);
    latency_ = new BudgetField(row, "latencyBudget", {90, 99});
    row->addWidget(memory_);

    connect(batches_, &QLineEdit::returnPressed, this, &SweepForm::submitted);
    connect(against_, &AgainstField::submitted, this, &SweepForm::submitted);
    connect(latency_, &BudgetField::changed, this, &SweepForm::budgetChanged);
    connect(memory_, &QLineEdit::textChanged, this, &SweepForm::budgetChanged);
}

Result<SweepRequest> SweepForm::request() const {
    const auto batches = TRY(parseBatchList(batches_->text().toStdString()));
    const AgainstField::Choice against = TRY(against_->choice());
    SweepRequest request{.model = against.model,
                         .batches = batches,
                         .backends = against.backends,
                         .threads = against.threads,
                         .dims = against.dims,
                         .minSeconds = duration_->currentData().toDouble(),
                         .budget = budget().value_or(Budget()),
                         .others = against.others,
                         .host = session_.machine().host()};
    if (trials_->value() != 1)
        request.trials = trials_->value();
    if (const int threads = std::exchange(request.model.compile.threads, 0);
        threads > 0 && request.threads.empty())
        request.threads = {threads};
    return request;
}

Result<Budget> SweepForm::budget() const {
    Budget budget{.percentile = static_cast<int>(latency_->percentile())};
    budget.latencyMs = TRY(latency_->milliseconds());
    if (!memory_->text().trimmed().isEmpty())
        budget.memoryBytes = TRY(parseBytes(withDecimalPoint(memory_->text()).toStdString()));
    return budget;
}

} // namespace arenascope
