#pragma once

#include "engine/tables/report_table.h"
#include "widgets/theme.h"

#include <QAbstractTableModel>
#include <QStringList>

#include <optional>
#include <vector>

class QWidget;

namespace arenascope {

/// A report's table as rows of text, each of which may lead somewhere.
class LinkTable : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Row {
        QStringList cells;
        std::optional<int> target;
        QColor Theme::* lastCellColour = nullptr;
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// `arrange` may give the rows their targets, reorder them, and add more.
    void show(const ReportTable& table, const std::function<void(std::vector<Row>&)>& arrange = {});
    const std::vector<Row>& rows() const { return rows_; }
    /// The width of a column of figures, which must never be cut.
    static constexpr int kFit = 0;
    /// An equal share of the room.
    static constexpr int kShare = -1;
    /// The last column takes what room there is. Picking a row follows it. `widths` are
    /// those of the first columns, in heights of a line.
    QWidget* makeView(const QString& name, const QList<int>& widths = {});

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void followed(int target);

private:
    QStringList titles_;
    std::vector<Qt::Alignment> alignments_;
    std::vector<Row> rows_;
};

} // namespace arenascope
