#pragma once

#include "engine/measure/sweep.h"

#include <QAbstractTableModel>

namespace arenascope {

/// The points measured so far, one row each.
class SweepTable : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<SweepPoint>& points() const { return points_; }
    /// Replaces an earlier point of the same setting and batch, and keeps the rows in order.
    void add(const SweepPoint& point);
    void clear();

    /// "cpu, 2 threads".
    static QString settingOf(const SweepPoint& point);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<SweepPoint> points_;
};

} // namespace arenascope
