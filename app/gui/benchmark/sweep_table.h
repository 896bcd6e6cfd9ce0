#pragma once

#include "app/gui/session/measurements.h"

#include <QAbstractTableModel>

namespace arenascope {

/// The points measured so far, and after them those of saved results, one row each.
class SweepTable : public QAbstractTableModel {
    Q_OBJECT

public:
    SweepTable();

    /// What was measured here comes first, and is always there.
    const std::vector<SweepResult>& results() const { return sweeps_->results; }
    const std::shared_ptr<ModelSweeps>& sweeps() const { return sweeps_; }
    const std::vector<SweepRow>& rows() const { return rows_; }

    /// Shows another model's. The results files come along.
    void show(std::shared_ptr<ModelSweeps> sweeps);
    /// Takes all of `result` but its points, and adds its request to the earlier ones.
    void describe(SweepResult result);
    /// Replaces an earlier point of the same setting, and keeps the rows in order. One that could
    /// not even start, as after a fault of the card, replaces no measurement.
    void add(const SweepPoint& point);
    void overlay(ModelSweeps::Origin origin, SweepResult result);
    void clear(bool overlaysToo);
    /// While there is one, a column has each point's verdict.
    void setBudget(const Budget& budget);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void append(ModelSweeps::Origin origin, SweepResult result);
    void listRows();
    void reset(const std::function<void()>& change);
    void followColumns();
    void refreshRows();

    std::shared_ptr<ModelSweeps> sweeps_ = std::make_shared<ModelSweeps>();
    std::vector<SweepRow> rows_;
    Budget budget_;
    ReportTable table_;
    std::vector<std::size_t> columns_; ///< Those on show, by their places among all.
};

} // namespace arenascope
