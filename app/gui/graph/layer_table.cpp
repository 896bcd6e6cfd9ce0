#include "app/gui/graph/layer_table.h"

#include "app/gui/controls/cells.h"
#include "app/gui/session/messages.h"
#include "engine/jobs/inspect.h"
#include "widgets/text.h"

namespace arenascope {

LayerTable::LayerTable(QObject* parent) : QAbstractTableModel(parent) {
    tabulate({}); // For the titles: with no rows, nothing looks at the inspection again.
}

void LayerTable::tabulate(const Inspection& inspection) {
    table_ = nodeTable(inspection);
    columns_ = table_.shownColumns();
    holdsNumbers_.clear();
    for (const std::size_t column : columns_)
        holdsNumbers_.push_back(table_.holdsNumbers(column));
    if (sortColumn_ >= std::ssize(columns_))
        sortColumn_ = kPlaceColumn;
}

void LayerTable::setNodes(const Document* document, std::vector<SourceId> nodes) {
    beginResetModel();
    tabulate(document->inspection);
    rows_ = std::move(nodes);
    sortRows();
    endResetModel();
}

std::optional<int> LayerTable::rowOf(int node) const {
    const auto found = std::ranges::find(rows_, node);
    return found == rows_.end() ? std::nullopt : std::optional<int>(found - rows_.begin());
}

Cell LayerTable::cellAt(SourceId node, int column) const {
    return table_.columns[columns_[column]].cell(node);
}

std::string LayerTable::asText(char separator) const {
    return table_.csv(separator, std::vector<std::size_t>(rows_.begin(), rows_.end()));
}

int LayerTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int LayerTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant LayerTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const int column = index.column();
    if (role == Qt::TextAlignmentRole)
        return headerData(column, Qt::Horizontal, role);
    if (role != Qt::DisplayRole && (role != Qt::ToolTipRole || holdsNumbers_[column]))
        return {};
    const QString text = shownText(cellAt(rows_[index.row()], column));
    return role == Qt::DisplayRole ? text : plainToolTip(text);
}

QVariant LayerTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= std::ssize(columns_))
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((holdsNumbers_[section] ? Qt::AlignRight : Qt::AlignLeft) |
                                Qt::AlignVCenter);
    return role == Qt::DisplayRole ? translated(table_.columns[columns_[section]].title)
                                   : QVariant();
}

void LayerTable::sort(int column, Qt::SortOrder order) {
    sortColumn_ = std::max(column, 0);
    sortOrder_ = order;
    beginResetModel();
    sortRows();
    endResetModel();
}

void LayerTable::sortRows() {
    std::vector<std::pair<Json, SourceId>> keyed;
    keyed.reserve(rows_.size());
    for (const SourceId node : rows_)
        keyed.emplace_back(cellAt(node, sortColumn_).stored, node);
    std::ranges::sort(keyed, [&](const auto& a, const auto& b) {
        return a.first == b.first ? a.second < b.second
                                  : (a.first < b.first) == (sortOrder_ == Qt::AscendingOrder);
    });
    std::ranges::transform(keyed, rows_.begin(), [](const auto& row) { return row.second; });
}

std::vector<int> findInGraph(const Document& document, const QString& query) {
    const QStringList words = query.simplified().split(' ', Qt::SkipEmptyParts);
    const Connections& connections = document.connections;
    const auto textOf = [&](int id) {
        if (!connections.isNode(id))
            return qt(document.port(id).name);
        const WrittenNode& node = document.model().graph.nodes[id];
        std::string text = node.name + ' ' + qualifiedName(node.domain, node.op);
        for (const std::string& output : node.outputs)
            text.append(" ").append(output);
        for (const TensorSummary& input : document.inspection.nodes[id].inputs)
            if (input.constant) // Any other tensor is found where it is made.
                text.append(" ").append(input.name);
        return qt(text);
    };

    std::vector<int> ids;
    for (int id = 0; id < (words.empty() ? connections.firstInput() : connections.count()); ++id) {
        const QString text = words.empty() ? QString() : textOf(id);
        if (!connections.isWeight(id) && std::ranges::all_of(words, [&](const QString& word) {
                return text.contains(word, Qt::CaseInsensitive);
            }))
            ids.push_back(id);
    }
    const auto isExact = [&](int id) {
        const auto is = [&](const std::string& text) {
            return qt(text).compare(words.front(), Qt::CaseInsensitive) == 0;
        };
        const auto& nodes = document.model().graph.nodes;
        return connections.isNode(id) && (is(nodes[id].op) || is(nodes[id].name));
    };
    if (words.size() == 1) {
        const auto inexact = std::ranges::partition(ids, isExact).begin();
        std::sort(ids.begin(), inexact);
        std::sort(inexact, ids.end());
    }
    return ids;
}

} // namespace arenascope
