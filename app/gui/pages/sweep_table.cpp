#include "app/gui/pages/sweep_table.h"

#include "app/gui/session/messages.h"
#include "widgets/text.h"

namespace arenascope {
namespace {

struct SweepColumn {
    const char* title;
    QString (*text)(const SweepPoint&);
    bool measured = true; ///< A point that failed has nothing in it.
};

QString percentileText(const std::optional<double>& time) {
    return time ? Units::number(*time) : SweepTable::tr("too few");
}

QString batchText(const SweepPoint& point) {
    return point.batching == Batching::Looped ? SweepTable::tr("%1, looped").arg(point.batch)
                                              : Units::exact(point.batch);
}

QString verdictText(const SweepPoint& point) {
    if (point.failure)
        return SweepTable::tr("failed");
    if (!point.verified)
        return SweepTable::tr("not checked");
    return *point.verified ? SweepTable::tr("agree") : SweepTable::tr("differ");
}

constexpr std::array<SweepColumn, 10> kSweepColumns{{
    {QT_TRANSLATE_NOOP("SweepColumn", "Back end"), SweepTable::settingOf, false},
    {QT_TRANSLATE_NOOP("SweepColumn", "Batch"), batchText, false},
    {QT_TRANSLATE_NOOP("SweepColumn", "Median (ms)"),
     [](const SweepPoint& point) { return Units::number(point.latency.medianMs); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "p90 (ms)"),
     [](const SweepPoint& point) { return percentileText(point.latency.p90Ms); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "p99 (ms)"),
     [](const SweepPoint& point) { return percentileText(point.latency.p99Ms); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "First run (ms)"),
     [](const SweepPoint& point) { return Units::number(point.firstMs); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "Items/s"),
     [](const SweepPoint& point) { return Units::number(point.itemsPerSecond); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "Samples"),
     [](const SweepPoint& point) { return Units::exact(std::ssize(point.samplesMs)); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "Heap calls"),
     [](const SweepPoint& point) { return Units::count(point.heapCallsPerRun); }},
    {QT_TRANSLATE_NOOP("SweepColumn", "Outputs"), verdictText, false},
}};

QVariant alignmentOf(int column) {
    return static_cast<int>((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
}

} // namespace

void SweepTable::add(const SweepPoint& point) {
    const auto key = [](const SweepPoint& p) { return std::tie(p.backend, p.threads, p.batch); };
    const auto place = std::ranges::lower_bound(points_, key(point), {}, key);
    const int row = static_cast<int>(place - points_.begin());
    if (place != points_.end() && key(*place) == key(point)) {
        *place = point;
        emit dataChanged(index(row, 0), index(row, kSweepColumns.size() - 1));
        return;
    }
    beginInsertRows({}, row, row);
    points_.insert(place, point);
    endInsertRows();
}

void SweepTable::clear() {
    beginResetModel();
    points_.clear();
    endResetModel();
}

QString SweepTable::settingOf(const SweepPoint& point) {
    return tr("%1, %n thread(s)", nullptr, point.threads).arg(qt(point.backend));
}

int SweepTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(points_.size());
}

int SweepTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(kSweepColumns.size());
}

QVariant SweepTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const SweepPoint& point = points_[index.row()];
    const SweepColumn& column = kSweepColumns[index.column()];
    if (role == Qt::DisplayRole)
        return point.failure && column.measured ? "–" : column.text(point);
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
        return QCoreApplication::translate("SweepColumn", kSweepColumns[section].title);
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace arenascope
