#pragma once

#include "app/gui/controls/link_table.h"
#include "app/gui/session/measurements.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace arenascope {

class Banner;

/// The verdict on each setting of the newest sweep, against the sweep before it.
class GatePanel : public QWidget {
    Q_OBJECT

public:
    GatePanel();

    /// The limit and the metric, for the page to put in its own row.
    QWidget* tools() const { return tools_; }
    void judge(std::shared_ptr<const ModelSweeps> sweeps);
    /// Null unless there are two sweeps.
    std::optional<QString> baselineName() const;
    /// Fails while either sweep is in no file.
    Result<Request> request() const;

private:
    /// The places of the old sweep and the new.
    std::optional<std::pair<std::size_t, std::size_t>> pair() const;
    CompareRequest settings() const;
    void showVerdicts();

    std::shared_ptr<const ModelSweeps> sweeps_ = std::make_shared<ModelSweeps>();
    LinkTable verdicts_;
    QWidget* tools_;
    QComboBox* metric_;
    QSpinBox* limit_;
    Banner* answer_;
};

} // namespace arenascope
