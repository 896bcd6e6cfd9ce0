#pragma once

#include "app/gui/session/session.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace arenascope {

class AgainstField;
class BudgetField;

/// The fields that say what to sweep, and within what budget.
class SweepForm : public QWidget {
    Q_OBJECT

public:
    explicit SweepForm(Session& session);

    /// All but the inputs. A budget that cannot be read is left out, since it can be mended later.
    Result<SweepRequest> request() const;
    Result<Budget> budget() const;

signals:
    void submitted();
    void budgetChanged();

private:
    Session& session_;
    QLineEdit* batches_;
    AgainstField* against_ = nullptr;
    QComboBox* duration_;
    QSpinBox* trials_;
    BudgetField* latency_ = nullptr;
    QLineEdit* memory_;
};

} // namespace arenascope
