#include "app/gui/controls/link_table.h"

#include "app/gui/controls/cells.h"
#include "app/gui/controls/tables.h"
#include "app/gui/session/messages.h"
#include "widgets/text.h"

#include <QHeaderView>
#include <QTableView>

namespace arenascope {

void LinkTable::show(const ReportTable& table,
                     const std::function<void(std::vector<Row>&)>& arrange) {
    beginResetModel();
    titles_.clear();
    alignments_.clear();
    rows_.assign(table.rows, {});
    for (const std::size_t index : table.shownColumns()) {
        const ReportColumn& column = table.columns[index];
        titles_ << translated(column.title);
        alignments_.push_back(Qt::AlignVCenter |
                              (table.holdsNumbers(index) ? Qt::AlignRight : Qt::AlignLeft));
        for (std::size_t row = 0; row < table.rows; ++row)
            rows_[row].cells << shownText(column.cell(row));
    }
    if (arrange)
        arrange(rows_);
    endResetModel();
}

QWidget* LinkTable::makeView(const QString& name, const QList<int>& widths) {
    QTableView* table = makeTable(this);
    table->setObjectName(name);
    table->setTextElideMode(Qt::ElideRight);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    table->horizontalHeader()->setDefaultSectionSize(12 * table->fontMetrics().height());
    const auto fitColumns = [this, table, widths] {
        table->horizontalHeader()->setStretchLastSection(widths.value(titles_.size() - 1, kFit) !=
                                                         kShare);
        for (int column = 0; column < std::min(widths.size(), titles_.size()); ++column) {
            if (widths[column] <= kFit)
                table->horizontalHeader()->setSectionResizeMode(
                    column,
                    widths[column] == kFit ? QHeaderView::ResizeToContents : QHeaderView::Stretch);
            else
                table->setColumnWidth(column, widths[column] * table->fontMetrics().height());
        }
    };
    fitColumns();
    // The first column holds the names. It may take what room is spare, or two fifths of all.
    const auto widenNames = [this, table,
                             least = widths.value(0, kFit) * table->fontMetrics().height()] {
        const QAbstractItemView& view = *table;
        if (least <= 0 || titles_.size() < 2)
            return;
        const int last = static_cast<int>(titles_.size()) - 1;
        const int others = table->columnViewportPosition(last) - table->columnViewportPosition(1) +
                           std::max(view.sizeHintForColumn(last),
                                    table->horizontalHeader()->sectionSizeHint(last));
        const int width = table->viewport()->width();
        table->setColumnWidth(0,
                              std::max(least, std::min(view.sizeHintForColumn(0),
                                                       std::max(width - others, width * 2 / 5))));
    };
    connect(table->horizontalHeader(), &QHeaderView::geometriesChanged, table, widenNames,
            Qt::QueuedConnection);
    connect(this, &QAbstractItemModel::modelReset, table, widenNames, Qt::QueuedConnection);
    connect(this, &QAbstractItemModel::modelReset, table, fitColumns);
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
    if (index.isValid() && role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (index.isValid() && role == Qt::ForegroundRole && index.column() == titles_.size() - 1)
        if (const auto colour = rows_[index.row()].lastCellColour)
            return theme().*colour;
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const QString cell = rows_[index.row()].cells.value(index.column());
    return role == Qt::DisplayRole ? cell : plainToolTip(cell);
}

QVariant LinkTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= titles_.size())
        return {};
    if (role == Qt::DisplayRole)
        return titles_[section];
    return role == Qt::TextAlignmentRole ? static_cast<int>(alignments_[section]) : QVariant();
}

} // namespace arenascope
