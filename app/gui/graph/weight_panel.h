#pragma once

#include "app/gui/session/workers.h"
#include "engine/load/inspection.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace arenascope {

class FactList;
class Histogram;

/// The elements of one of a node's weights, which are read only here.
class WeightPanel : public QWidget {
    Q_OBJECT

public:
    explicit WeightPanel(Workers& workers);

    /// Those with elements can be chosen. With none, the panel hides.
    void offer(std::span<const TensorSummary> tensors);
    void save(const QString& file);

signals:
    void failed(const QString& message);

private:
    void choose(int index);
    void read();

    Job reading_;
    Job saving_;
    std::vector<TensorSummary> weights_;
    QComboBox* choice_;
    Histogram* histogram_;
    FactList* facts_;
    QPushButton* read_;
};

} // namespace arenascope
