#pragma once

#include "engine/core/error.h"

#include <QObject>

#include <optional>

class QBoxLayout;
class QComboBox;
class QLineEdit;

namespace arenascope {

/// A latency, with the percentile that it is for.
class BudgetField : public QObject {
    Q_OBJECT

public:
    /// Adds its two controls to `row`. The first of `percentiles` is the default.
    BudgetField(QBoxLayout* row, const QString& name, const QList<double>& percentiles,
                const QString& text = {});

    double percentile() const;
    /// Null while it is empty.
    Result<std::optional<double>> milliseconds() const;

signals:
    void changed();

private:
    QComboBox* percentile_;
    QLineEdit* latency_;
};

} // namespace arenascope
