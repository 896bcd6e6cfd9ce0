#include "app/gui/benchmark/sweep_table.h"

#include "app/gui/session/messages.h"
#include "widgets/text.h"

namespace arenascope {
namespace {

struct SweepColumn {
    const char* title;
    QString (*text)(const SweepPoint&);
    bool measured = true; ///< A point that failed has nothing in it.
    /// If it is set, the column is left out until a point has this.
    bool (*needs)(const SweepPoint&) = nullptr;
};

bool hasCardTimes(const SweepPoint& point) {
    return point.cardTimes.has_value();
}

template <double CardTimes::* kPart>
QString cardTimeText(const SweepPoint& point) {
    return point.cardTimes ? Units::number(*point.cardTimes.*kPart) : "–";
}

QString percentileText(const std::optional<double>& time) {
    return time ? Units::number(*time) : SweepTable::tr("too few");
}

QString batchText(const SweepPoint& point) {
    return point.batching == Batching::Looped
               ? SweepTable::tr("%1, looped").arg(point.setting.batch)
               : Units::exact(point.setting.batch);
}

QString rangeText(const SweepPoint& point) {
    return Units::number(point.medianRange.low) + "–" + Units::number(point.medianRange.high);
}

QString verdictText(const SweepPoint& point) {
    if (point.failure)
        return SweepTable::tr("failed");
    if (!point.verified)
        return SweepTable::tr("not checked");
    return *point.verified ? SweepTable::tr("agree") : SweepTable::tr("differ");
}

QString budgetText(const SweepPoint& point, const Budget& budget) {
    const std::array patterns{SweepTable::tr("meets: %1"), SweepTable::tr("undecided: %1"),
                              SweepTable::tr("misses: %1")};
    return patterns[static_cast<std::size_t>(budget.judge(point))].arg(
        translated(budget.reasonFor(point, figureText)));
}

/// It comes and goes with the budget, which its text needs. The columns before it are always there.
constexpr int kBudgetColumn = 2;

constexpr std::array<SweepColumn, 19> kSweepColumns{{
    {QT_TRANSLATE_NOOP("SweepColumn", "Setting"),
     [](const SweepPoint& point) { return translated(lineName(point.setting)); }, false},
    {QT_TRANSLATE_NOOP("SweepColumn", "Batch"), batchText, false},
    {QT_TRANSLATE_NOOP("SweepColumn", "Budget"), nullptr, true,
     [](const SweepPoint&) { return false; }},
    {QT_TRANSLATE_NOOP("SweepColumn", "Median (ms)"),
     [](const SweepPoint& point) { return Units::number(point.latency.medianMs); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "Interval (ms)"), rangeText},
    {QT_TRANSLATE_NOOP("SweepColumn", "p90 (ms)"),
     [](const SweepPoint& point) { return percentileText(point.latency.p90Ms); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "p99 (ms)"),
     [](const SweepPoint& point) { return percentileText(point.latency.p99Ms); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "Items/s"),
     [](const SweepPoint& point) { return Units::number(point.itemsPerSecond); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "Upload (ms)"), cardTimeText<&CardTimes::uploadMs>, true,
     hasCardTimes},
    {QT_TRANSLATE_NOOP("SweepColumn", "Compute (ms)"), cardTimeText<&CardTimes::computeMs>, true,
     hasCardTimes},
    {QT_TRANSLATE_NOOP("SweepColumn", "Download (ms)"), cardTimeText<&CardTimes::downloadMs>, true,
     hasCardTimes},
    {QT_TRANSLATE_NOOP("SweepColumn", "Memory"),
     [](const SweepPoint& point) {
         return point.memoryBytes ? Units::bytes(*point.memoryBytes) : "–";
     }},
    {QT_TRANSLATE_NOOP("SweepColumn", "Load (ms)"),
     [](const SweepPoint& point) { return Units::number(point.loadMs); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "Build (ms)"),
     [](const SweepPoint& point) { return point.buildMs ? Units::number(*point.buildMs) : "–"; },
     true, [](const SweepPoint& point) { return point.buildMs.has_value(); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "First run (ms)"),
     [](const SweepPoint& point) { return Units::number(point.firstMs); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "Samples"),
     [](const SweepPoint& point) { return Units::exact(std::ssize(point.samplesMs)); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "Heap calls"),
     [](const SweepPoint& point) { return Units::count(point.heapCallsPerRun); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "Outputs"), verdictText, false},
    {QT_TRANSLATE_NOOP("SweepColumn", "Card"),
     [](const SweepPoint& point) { return point.card.empty() ? "–" : oneLine(qt(point.card)); },
     false, [](const SweepPoint& point) { return !point.card.empty(); }},
}};

QVariant alignmentOf(int column) {
    return static_cast<int>((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
}

} // namespace

std::string figureText(double value) {
    return Units::number(value).toStdString();
}

SweepTable::SweepTable() {
    listColumns();
}

void SweepTable::listColumns() {
    columns_.clear();
    for (std::size_t index = 0; index < kSweepColumns.size(); ++index) {
        const auto needs = kSweepColumns[index].needs;
        if (needs == nullptr || (index == kBudgetColumn && budget_.any()) ||
            std::ranges::any_of(rows_, [&](const Row& row) { return needs(*row.point); }))
            columns_.push_back(index);
    }
}

void SweepTable::addColumnsFor(const SweepPoint& point) {
    for (std::size_t index = 0; index < kSweepColumns.size(); ++index) {
        const auto place = std::ranges::lower_bound(columns_, index);
        if ((place != columns_.end() && *place == index) || !kSweepColumns[index].needs(point))
            continue;
        const int column = static_cast<int>(place - columns_.begin());
        beginInsertColumns({}, column, column);
        columns_.insert(place, index);
        endInsertColumns();
    }
}

void SweepTable::listRows() {
    rows_.clear();
    for (std::size_t index = 0; index < results().size(); ++index)
        for (const SweepPoint& point : sweeps_->results[index].points)
            rows_.push_back({&point, sweeps_->origins[index].name});
}

void SweepTable::describe(SweepResult result) {
    result.points = std::move(sweeps_->results.front().points); // The rows still point at them.
    sweeps_->results.front() = std::move(result);
}

void SweepTable::add(const SweepPoint& point) {
    addColumnsFor(point);
    std::vector<SweepPoint>& points = sweeps_->results.front().points;
    const auto place = std::ranges::lower_bound(points, point.setting, {}, &SweepPoint::setting);
    const int row = static_cast<int>(place - points.begin());
    if (place != points.end() && place->setting == point.setting) {
        if (point.failure && point.samplesMs.empty() && !place->failure)
            return;
        *place = point;
        emit dataChanged(index(row, 0), index(row, columnCount({}) - 1));
        return;
    }
    beginInsertRows({}, row, row);
    points.insert(place, point);
    listRows();
    endInsertRows();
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
    beginResetModel();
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
    listRows();
    listColumns();
    endResetModel();
}

void SweepTable::overlay(ModelSweeps::Origin origin, SweepResult result) {
    beginResetModel();
    append(std::move(origin), std::move(result));
    listRows();
    listColumns();
    endResetModel();
}

void SweepTable::clear(bool overlaysToo) {
    beginResetModel();
    sweeps_->results.front() = {};
    sweeps_->origins.front() = {};
    if (overlaysToo) {
        sweeps_->results.resize(1);
        sweeps_->origins.resize(1);
    }
    listRows();
    listColumns();
    endResetModel();
}

void SweepTable::setBudget(const Budget& budget) {
    const bool hadColumn = budget_.any();
    if (std::exchange(budget_, budget) == budget)
        return;
    if (!hadColumn) {
        beginInsertColumns({}, kBudgetColumn, kBudgetColumn);
        columns_.insert(columns_.begin() + kBudgetColumn, kBudgetColumn);
        endInsertColumns();
    } else if (!budget.any()) {
        beginRemoveColumns({}, kBudgetColumn, kBudgetColumn);
        columns_.erase(columns_.begin() + kBudgetColumn);
        endRemoveColumns();
    } else if (!rows_.empty()) {
        emit dataChanged(index(0, kBudgetColumn), index(rowCount({}) - 1, kBudgetColumn));
    }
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
    const SweepColumn& column = kSweepColumns[columns_[index.column()]];
    if (role == Qt::DisplayRole && index.column() == 0)
        return joinParts({rows_[index.row()].origin, column.text(point)});
    if (role == Qt::DisplayRole && point.failure && column.measured)
        return QString("–");
    if (role == Qt::DisplayRole)
        return column.text != nullptr ? column.text(point) : budgetText(point, budget_);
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
        return QCoreApplication::translate("SweepColumn", kSweepColumns[columns_[section]].title);
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace arenascope
