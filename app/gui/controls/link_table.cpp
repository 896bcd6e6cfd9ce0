#include "app/gui/controls/link_table.h"

#include "app/gui/controls/tables.h"
#include "widgets/text.h"

#include <QHeaderView>
#include <QTableView>

namespace arenascope {

void LinkTable::setRows(std::vector<Row> rows) {
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
}

QWidget* LinkTable::makeView(const QString& name, const QList<int>& widths) {
    QTableView* table = makeTable(this);
    table->setObjectName(name);
    table->setTextElideMode(Qt::ElideRight);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    table->horizontalHeader()->setDefaultSectionSize(12 * table->fontMetrics().height());
    table->horizontalHeader()->setStretchLastSection(true);
    for (int column = 0; column < widths.size(); ++column) {
        if (widths[column] == kFit)
            table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
        else
            table->setColumnWidth(column, widths[column] * table->fontMetrics().height());
    }
    const auto follow = [this](const QModelIndex& index) {
        if (index.isValid() && rows_[index.row()].target)
            emit followed(*rows_[index.row()].target);
    };
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, follow);
    connect(table, &QTableView::clicked, this, follow); // Again, after the selection has moved on.
    return table;
}

int LinkTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int LinkTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(titles_.size());
}

QVariant LinkTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const QString cell = rows_[index.row()].cells.value(index.column());
    return role == Qt::DisplayRole ? cell : plainToolTip(cell);
}

QVariant LinkTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return titles_.value(section);
    return role == Qt::TextAlignmentRole ? static_cast<int>(Qt::AlignLeft) : QVariant();
}

} // namespace arenascope
