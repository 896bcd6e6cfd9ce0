#include "app/gui/benchmark/sweep_table.h"

#include "app/gui/controls/cells.h"
#include "app/gui/session/messages.h"
#include "widgets/text.h"

namespace arenascope {
namespace {

QVariant alignmentOf(int column) {
    return static_cast<int>((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
}

} // namespace

SweepTable::SweepTable() {
    reset([] {});
}

void SweepTable::listRows() {
    const std::vector<NamedSweep> named = sweeps_->named();
    rows_ = rowsOf(named);
    table_ = sweepTable(named, budget_, figureText);
}

void SweepTable::reset(const std::function<void()>& change) {
    beginResetModel();
    change();
    listRows();
    columns_ = table_.shownColumns();
    endResetModel();
}

/// One at a time, since a reset would lose the selection.
void SweepTable::followColumns() {
    const std::vector<std::size_t> wanted = table_.shownColumns();
    for (std::size_t index = 0; index < table_.columns.size(); ++index) {
        const auto place = std::ranges::lower_bound(columns_, index);
        const int column = static_cast<int>(place - columns_.begin());
        const bool isShown = place != columns_.end() && *place == index;
        if (isShown == std::ranges::binary_search(wanted, index))
            continue;
        if (isShown) {
            beginRemoveColumns({}, column, column);
            columns_.erase(place);
            endRemoveColumns();
        } else {
            beginInsertColumns({}, column, column);
            columns_.insert(place, index);
            endInsertColumns();
        }
    }
}

void SweepTable::describe(SweepResult result) {
    SweepResult& own = sweeps_->results.front();
    for (const auto& request : result.requests)
        if (std::ranges::count(own.requests, request) == 0)
            own.requests.push_back(request);
    for (const ModelIdentity& other : own.others)
        if (std::ranges::count(result.others, other.model, &ModelIdentity::model) == 0)
            result.others.push_back(other);
    result.requests = std::move(own.requests);
    result.points = std::move(own.points); // The rows still point at them.
    own = std::move(result);
    own.nameModels();
    refreshRows();
}

void SweepTable::add(const SweepPoint& point) {
    std::vector<SweepPoint>& points = sweeps_->results.front().points;
    const auto place = std::ranges::lower_bound(points, point.setting, {}, &SweepPoint::setting);
    const int row = static_cast<int>(place - points.begin());
    if (place != points.end() && place->setting == point.setting) {
        if (point.failure && point.samplesMs.empty() && !place->failure)
            return;
        *place = point;
        sweeps_->results.front().nameModels();
        emit dataChanged(index(row, 0), index(row, columnCount({}) - 1));
    } else {
        beginInsertRows({}, row, row);
        points.insert(place, point);
        sweeps_->results.front().nameModels();
        listRows();
        endInsertRows();
    }
    followColumns();
}

void SweepTable::append(ModelSweeps::Origin origin, SweepResult result) {
    const QString name = origin.name;
    for (int copy = 2;
         std::ranges::count(sweeps_->origins, origin.name, &ModelSweeps::Origin::name) > 0; ++copy)
        origin.name = name + ' ' + QString::number(copy);
    sweeps_->origins.push_back(std::move(origin));
    sweeps_->results.push_back(std::move(result));
}

void SweepTable::show(std::shared_ptr<ModelSweeps> sweeps) {
    reset([&] {
        const std::shared_ptr<ModelSweeps> left = std::exchange(sweeps_, std::move(sweeps));
        std::vector<ModelSweeps::Origin> origins = std::exchange(left->origins, {});
        std::vector<SweepResult> all = std::exchange(left->results, {});
        for (std::size_t index = 0; index < origins.size(); ++index) {
            if (origins[index].isFile) {
                append(std::move(origins[index]), std::move(all[index]));
            } else {
                left->origins.push_back(std::move(origins[index]));
                left->results.push_back(std::move(all[index]));
            }
        }
    });
}

void SweepTable::overlay(ModelSweeps::Origin origin, SweepResult result) {
    reset([&] { append(std::move(origin), std::move(result)); });
}

void SweepTable::clear(bool overlaysToo) {
    reset([&] {
        sweeps_->results.front() = {};
        sweeps_->origins.front() = {};
        if (overlaysToo) {
            sweeps_->results.resize(1);
            sweeps_->origins.resize(1);
        }
    });
}

void SweepTable::setBudget(const Budget& budget) {
    if (std::exchange(budget_, budget) == budget)
        return;
    refreshRows();
}

void SweepTable::refreshRows() {
    listRows();
    followColumns();
    if (!rows_.empty())
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

int SweepTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int SweepTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant SweepTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const SweepPoint& point = *rows_[index.row()].point;
    if (role == Qt::DisplayRole)
        return oneLine(shownText(table_.columns[columns_[index.column()]].cell(index.row())));
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    if (role == Qt::ToolTipRole && point.failure)
        return plainToolTip(translated(*point.failure));
    if (role == Qt::ToolTipRole && point.relativeError)
        return tr("Relative error against cpu-plain: %1").arg(Units::number(*point.relativeError));
    return {};
}

QVariant SweepTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return translated(table_.columns[columns_[section]].title);
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace arenascope
