#include "app/gui/pages/result_table.h"

#include "app/gui/session/messages.h"
#include "widgets/text.h"

#include <QFileInfo>

namespace arenascope {
namespace {

QString labelOf(const ScoredClass& scored) {
    return scored.label.empty() ? ResultTable::tr("class %1").arg(scored.index) : qt(scored.label);
}

QString rangeOf(const OutputStatistics& output) {
    return ResultTable::tr("%1 to %2")
        .arg(Units::number(output.minimum), Units::number(output.maximum));
}

} // namespace

void ResultTable::append(std::vector<FrameResult> results) {
    if (results.empty())
        return;
    const int first = rowCount({});
    beginInsertRows({}, first, first + static_cast<int>(results.size()) - 1);
    std::ranges::move(results, std::back_inserter(results_));
    endInsertRows();
}

void ResultTable::clear() {
    beginResetModel();
    results_.clear();
    endResetModel();
}

QString ResultTable::headline(const Prediction& prediction) {
    if (prediction.top.empty())
        return {};
    const ScoredClass& best = prediction.top.front();
    return joinParts({labelOf(best), Units::percent(best.score)});
}

Facts ResultTable::details(const Result<Prediction>& prediction) {
    if (!prediction)
        return {Fact::problem(translated(prediction.error()))};
    Facts facts;
    for (const ScoredClass& scored : prediction->top)
        facts.push_back({labelOf(scored), Units::percent(scored.score), scored.score});
    for (const OutputStatistics& output : prediction->outputs) {
        facts.push_back(Fact::heading(qt(output.name)));
        facts.push_back({tr("Shape"), qt(toText(output.shape))});
        facts.push_back({tr("Range"), rangeOf(output)});
        facts.push_back({tr("Mean"), Units::number(output.mean)});
        if (output.nonFinite > 0)
            facts.push_back({tr("NaN or infinite"), Units::exact(output.nonFinite)});
    }
    return facts;
}

int ResultTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(results_.size());
}

int ResultTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2;
}

QVariant ResultTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const auto& [source, prediction] = results_[index.row()];
    if (role == Qt::ToolTipRole)
        return plainToolTip(prediction ? qt(source) : translated(prediction.error()));
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == 0)
        return QFileInfo(qt(source)).fileName();
    if (!prediction)
        return tr("unreadable");
    return prediction->outputs.empty() ? headline(*prediction) : rangeOf(prediction->outputs[0]);
}

QVariant ResultTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return section == 0 ? tr("Image") : tr("Result");
    return role == Qt::TextAlignmentRole ? static_cast<int>(Qt::AlignLeft) : QVariant();
}

} // namespace arenascope
