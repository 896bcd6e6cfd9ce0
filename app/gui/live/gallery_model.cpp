#include "app/gui/live/gallery_model.h"

#include "app/gui/live/result_text.h"
#include "app/gui/session/messages.h"
#include "widgets/text.h"

#include <cmath>

namespace arenascope {
namespace {

ScoredClass bestOf(const Prediction& prediction) {
    if (!prediction.top.empty())
        return prediction.top.front();
    if (!prediction.boxes.empty())
        return prediction.boxes.front().scored;
    const auto object = std::ranges::find_if(prediction.shares, &ScoredClass::index);
    return object != prediction.shares.end()
               ? *object
               : ScoredClass{.index = -1, .score = prediction.presence.value_or(0)};
}

/// With a second model, that of the closest box.
float similarityOf(const Prediction& prediction) {
    constexpr float kBelowAnyCosine = -2;
    float best = prediction.similarity.value_or(kBelowAnyCosine);
    for (const Box& box : prediction.boxes)
        best = std::max(best, box.second ? similarityOf(*box.second) : best);
    return best;
}

double sortingNumber(const GalleryModel::Entry& entry, GalleryOrder::Key key) {
    const Result<Prediction>& prediction = entry.row->prediction;
    if (!prediction)
        return -HUGE_VAL;
    if (key == GalleryOrder::Key::Loss)
        return entry.mark.loss;
    const double number = key == GalleryOrder::Key::Score ? entry.best.score
                          : key == GalleryOrder::Key::Boxes
                              ? static_cast<double>(prediction->boxes.size())
                              : similarityOf(*prediction);
    return std::isnan(number) ? -HUGE_VAL : number;
}

} // namespace

void GalleryModel::start(const SourceInfo& folder) {
    beginResetModel();
    folder_ = folder.source;
    kind_ = folder.result;
    entries_.clear();
    endResetModel();
}

GalleryModel::Entry GalleryModel::describe(const SharedRow& row, const PhotoMarks& marks) const {
    const std::filesystem::path within =
        std::filesystem::path(row->source).lexically_relative(folder_);
    Entry entry{.row = row, .name = oneLine(qt(within.empty() ? row->source : within.string()))};
    if (!row->prediction) {
        entry.headline = tr("error");
        entry.best.index = -1;
        entry.verdict = Verdict::Error;
        return entry;
    }
    entry.headline = ResultText::headline(*row->prediction, kind_);
    entry.best = bestOf(*row->prediction);
    if (const auto mark = marks.find(row->source); mark != marks.end()) {
        entry.mark = mark->second;
        entry.verdict = entry.mark.isWrong ? Verdict::Wrong : Verdict::Right;
    }
    return entry;
}

void GalleryModel::append(const std::vector<SharedRow>& rows, const PhotoMarks& marks) {
    if (rows.empty())
        return;
    const int first = rowCount({});
    beginInsertRows({}, first, first + static_cast<int>(rows.size()) - 1);
    for (const SharedRow& row : rows)
        entries_.push_back(describe(row, marks));
    endInsertRows();
}

int GalleryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

QVariant GalleryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Entry& shown = entries_[index.row()];
    if (role == Qt::DisplayRole)
        return shown.name;
    if (role == Qt::AccessibleDescriptionRole)
        return shown.headline;
    if (role != Qt::ToolTipRole)
        return {};
    const Result<Prediction>& prediction = shown.row->prediction;
    return plainToolTip(prediction
                            ? shown.name + '\n' + joinParts({shown.headline, shown.mark.text})
                            : translated(prediction.error()));
}

GalleryOrder::GalleryOrder(GalleryModel& model) : model_(model) {
    QSortFilterProxyModel::setSourceModel(&model);
}

void GalleryOrder::sortBy(Key key, bool reversed) {
    key_ = key;
    invalidate();
    sort(0, reversed ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void GalleryOrder::keep(Subset subset, const QString& text) {
    subset_ = subset;
    text_ = text.trimmed();
    // Anew, since removing thousands of scattered rows one range at a time takes seconds.
    invalidate();
}

const GalleryModel::Entry& GalleryOrder::entry(const QModelIndex& index) const {
    return model_.entry(mapToSource(index).row());
}

bool GalleryOrder::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const GalleryModel::Entry& a = model_.entry(left.row());
    const GalleryModel::Entry& b = model_.entry(right.row());
    if (key_ == Key::Name)
        return left.row() < right.row();
    if (key_ != Key::Class)
        return sortingNumber(a, key_) > sortingNumber(b, key_);
    const auto place = [](const ScoredClass& best) {
        return std::tuple(best.index < 0, std::string_view(best.label), best.index);
    };
    return place(a.best) < place(b.best);
}

bool GalleryOrder::mentionsText(const GalleryModel::Entry& entry) const {
    const auto mentions = [&](const QString& words) {
        return words.contains(text_, Qt::CaseInsensitive);
    };
    if (mentions(entry.name) || mentions(entry.headline) || mentions(entry.mark.text))
        return true;
    const Result<Prediction>& prediction = entry.row->prediction;
    if (!prediction)
        return mentions(translated(prediction.error().message));
    return std::ranges::any_of(prediction->boxes, [&](const Box& box) {
        return mentions(ResultText::label(box.scored)) ||
               (box.second && mentions(ResultText::headline(*box.second)));
    });
}

bool GalleryOrder::filterAcceptsRow(int row, const QModelIndex&) const {
    using enum GalleryModel::Verdict;
    const GalleryModel::Entry& entry = model_.entry(row);
    const bool inSubset =
        subset_ == Subset::All || entry.verdict == (subset_ == Subset::Wrong ? Wrong : Error);
    return inSubset && (text_.isEmpty() || mentionsText(entry));
}

} // namespace arenascope
