#include "app/gui/graph/layer_table.h"

#include "app/gui/session/messages.h"
#include "app/user_text/safe_text.h"
#include "widgets/text.h"

namespace arenascope {

void LayerTable::setNodes(const Document* document, std::vector<SourceId> nodes) {
    beginResetModel();
    document_ = document;
    rows_ = std::move(nodes);
    sortRows();
    endResetModel();
}

std::optional<int> LayerTable::rowOf(int node) const {
    const auto found = std::ranges::find(rows_, node);
    return found == rows_.end() ? std::nullopt : std::optional<int>(found - rows_.begin());
}

std::string LayerTable::textOf(SourceId node, int column) const {
    const WrittenNode& written = document_->model().graph.nodes[node];
    if (column != Output)
        return column == Name ? written.name : written.op;
    std::vector<std::string> shapes;
    for (const TensorSummary& output : document_->inspection.nodes[node].outputs)
        shapes.push_back(output.shapeText());
    return toText(shapes);
}

std::optional<Index> LayerTable::numberOf(SourceId node, int column) const {
    const NodeSummary& summary = document_->inspection.nodes[node];
    switch (column) {
    case Place: return node + 1;
    case Parameters: return summary.parameters;
    case Macs: return summary.macs;
    default: return summary.outputBytes;
    }
}

std::string LayerTable::asText(char separator) const {
    std::string text;
    const auto addRow = [&](const auto& cell) {
        for (int column = 0; column < kColumns; ++column)
            text.append(cell(column)).push_back(column + 1 < kColumns ? separator : '\n');
    };
    addRow([](int column) {
        return std::array{"index",      "name", "operator",    "output",
                          "parameters", "macs", "output_bytes"}[column];
    });
    for (const SourceId node : rows_) {
        addRow([&](int column) {
            if (!isNumeric(column))
                return csvCell(textOf(node, column));
            const std::optional<Index> number = numberOf(node, column);
            return number ? toText(*number) : std::string();
        });
    }
    return text;
}

int LayerTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int LayerTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : kColumns;
}

QVariant LayerTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const SourceId node = rows_[index.row()];
    const int column = index.column();
    if (role == Qt::TextAlignmentRole)
        return headerData(column, Qt::Horizontal, role);
    if (role == Qt::ToolTipRole && !isNumeric(column))
        return plainToolTip(qt(textOf(node, column)));
    if (role != Qt::DisplayRole)
        return {};
    if (!isNumeric(column))
        return qt(textOf(node, column));
    const std::optional<Index> number = numberOf(node, column);
    if (!number || *number == 0)
        return number ? QString() : "?";
    return column == Bytes ? Units::bytes(static_cast<double>(*number)) : Units::exact(*number);
}

QVariant LayerTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((isNumeric(section) ? Qt::AlignRight : Qt::AlignLeft) |
                                Qt::AlignVCenter);
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{"#",
                       tr("Node"),
                       tr("Operator"),
                       tr("Output"),
                       tr("Parameters"),
                       tr("MACs at batch 1"),
                       tr("Output at batch 1")}
        .value(section);
}

void LayerTable::sort(int column, Qt::SortOrder order) {
    sortColumn_ = std::max(column, 0);
    sortOrder_ = order;
    setNodes(document_, std::vector(rows_));
}

void LayerTable::sortRows() {
    using Key = std::pair<std::optional<Index>, std::string>;
    std::vector<std::pair<Key, SourceId>> keyed;
    keyed.reserve(rows_.size());
    for (const SourceId node : rows_)
        keyed.emplace_back(isNumeric(sortColumn_) ? Key(numberOf(node, sortColumn_), "")
                                                  : Key(0, textOf(node, sortColumn_)),
                           node);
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
