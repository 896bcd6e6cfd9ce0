#pragma once

#include "engine/score/data_faults.h"

#include <QLabel>

namespace arenascope {

/// Counts what is amiss in some data, and names examples in its tooltip. It hides while all is
/// well.
class FaultLine : public QLabel {
public:
    explicit FaultLine(const QString& name);

    /// `notes` come first.
    void showFaults(const DataFaults& faults, QStringList notes = {});
};

} // namespace arenascope
