#pragma once

#include "app/gui/session/session.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace arenascope {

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
    /// After these come the model's named dimensions.
    enum Axis : std::uint8_t { Nothing, Backends, Threads };

    void listAxes();
    void suggestValues();
    QString typedLatency() const;

    Session& session_;
    QLineEdit* batches_;
    QComboBox* axis_;
    QLineEdit* values_;
    QComboBox* duration_;
    QSpinBox* trials_;
    QLineEdit* latency_;
    QLineEdit* memory_;
};

} // namespace arenascope
