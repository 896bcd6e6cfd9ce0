#pragma once

#include "app/gui/session/document.h"
#include "engine/tables/report_table.h"

#include <QAbstractTableModel>

namespace arenascope {

/// A document's nodes, one row each. Cells are worked out as they are shown.
class LayerTable : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int kPlaceColumn = 0;

    explicit LayerTable(QObject* parent);

    /// `document` must outlive its use here.
    void setNodes(const Document* document, std::vector<SourceId> nodes);
    SourceId nodeAt(int row) const { return rows_[row]; }
    std::optional<int> rowOf(int node) const;

    /// With a header, whole numbers in full, and no cell that a spreadsheet would run.
    std::string asText(char separator) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    Cell cellAt(SourceId node, int column) const;
    void tabulate(const Inspection& inspection);
    void sortRows();

    ReportTable table_;
    std::vector<std::size_t> columns_; ///< Those on show.
    std::vector<bool> holdsNumbers_;   ///< For each of those.
    std::vector<SourceId> rows_;
    int sortColumn_ = kPlaceColumn;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

/// The ids whose name, operator or tensors have every word of `query`, in any case. Exact
/// names and operators come first. With no words, every node.
std::vector<int> findInGraph(const Document& document, const QString& query);

} // namespace arenascope
