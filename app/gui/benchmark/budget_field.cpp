#include "app/gui/benchmark/budget_field.h"

#include "app/gui/controls/controls.h"
#include "engine/requests/values.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace arenascope {

BudgetField::BudgetField(QBoxLayout* row, const QString& name, const QList<double>& percentiles,
                         const QString& text)
    : QObject(row), percentile_(makeFittingChoice(name + "Percentile")),
      latency_(makeLine(name, tr("ms"))) {
    for (const double percentile : percentiles)
        percentile_->addItem(tr("p%L1 (ms)").arg(percentile), percentile);
    latency_->setText(text);
    latency_->setAccessibleName(tr("Latency budget (ms)"));
    latency_->setFixedWidth(64);
    addField(row, tr("Budget"), percentile_);
    row->addWidget(latency_);
    connect(percentile_, &QComboBox::currentIndexChanged, this, &BudgetField::changed);
    connect(latency_, &QLineEdit::textChanged, this, &BudgetField::changed);
}

double BudgetField::percentile() const {
    return percentile_->currentData().toDouble();
}

Result<std::optional<double>> BudgetField::milliseconds() const {
    const QString text = withDecimalPoint(latency_->text());
    if (text.isEmpty())
        return std::nullopt;
    return TRY(parseMilliseconds((text.endsWith('s') ? text : text + "ms").toStdString()));
}

} // namespace arenascope
