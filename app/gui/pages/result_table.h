#pragma once

#include "app/gui/pages/live_pipeline.h"
#include "widgets/fact_list.h"

#include <QAbstractTableModel>

namespace arenascope {

/// A folder's images and what the model made of them, one row each.
class ResultTable : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<FrameResult>& results() const { return results_; }
    void append(std::vector<FrameResult> results);
    void clear();

    /// The best class and its score; empty for a model that is no classifier.
    static QString headline(const Prediction& prediction);
    /// The best classes, or each output's shape and range, or the error.
    static Facts details(const Result<Prediction>& prediction);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<FrameResult> results_;
};

} // namespace arenascope
