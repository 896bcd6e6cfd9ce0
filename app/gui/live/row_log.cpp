#include "app/gui/live/row_log.h"

#include "app/gui/live/row_spill.h"

namespace arenascope {
namespace {

void dropPixels(Prediction& prediction) {
    prediction.forScoring.reset();
    prediction.mask.reset();
    if (prediction.picture)
        prediction.picture->image.pixels.reset();
    for (Box& box : prediction.boxes) {
        box.mask.reset();
        if (box.second && (box.second->mask || box.second->picture)) {
            auto second = std::make_shared<Prediction>(*box.second);
            dropPixels(*second);
            box.second = std::move(second);
        }
    }
}

std::size_t roughBytes(const Prediction& prediction) {
    const auto bytesOf = [](const auto& list) { return std::span(list).size_bytes(); };
    std::size_t bytes = sizeof(Prediction) + bytesOf(prediction.top) + bytesOf(prediction.boxes) +
                        bytesOf(prediction.shares) + bytesOf(prediction.points) +
                        bytesOf(prediction.embedding) + bytesOf(prediction.outputs);
    for (const Box& box : prediction.boxes)
        bytes += bytesOf(box.landmarks) + (box.second ? roughBytes(*box.second) : 0);
    return bytes;
}

std::size_t roughBytes(const Row& row) {
    return row.source.size() + (row.prediction ? roughBytes(*row.prediction) : sizeof(Row));
}

} // namespace

SharedRow rowToKeep(const Frame& frame, SourceKind kind, Result<Prediction> prediction) {
    if (prediction)
        dropPixels(*prediction);
    return std::make_shared<const Row>(
        Row{frame.source, isMoving(kind) ? std::optional(frame.index) : std::nullopt,
            std::move(prediction)});
}

RowLog::RowLog(SourceKind kind) : kind_(kind), spill_(std::make_shared<RowSpill>()) {}

bool RowLog::cover(Index frame) {
    const auto next = covered_.upper_bound(frame);
    const auto range = next != covered_.begin() && std::prev(next)->second >= frame
                           ? std::prev(next)
                           : covered_.emplace(frame, frame).first;
    if (range->second > frame)
        return false;
    range->second = frame + 1;
    if (next != covered_.end() && next->first == range->second) {
        range->second = next->second;
        covered_.erase(next);
    }
    return true;
}

void RowLog::append(const SharedRow& row) {
    if (kind_ == SourceKind::Video && !cover(row->frame.value_or(0)))
        return;
    rows_.insert(std::ranges::upper_bound(rows_, row->frame, {}, &Row::frame), row);
    bytes_ += roughBytes(*row);
    newest_ = row;
}

void RowLog::revise(const SharedRow& row) {
    if (rows_.empty()) {
        append(row);
    } else if (rows_.back()->frame == row->frame) {
        bytes_ = bytes_ - roughBytes(*rows_.back()) + roughBytes(*row);
        newest_ = rows_.back() = row;
    }
}

void RowLog::forgetAll() {
    const bool whole = whole_ && rows_.empty();
    *this = RowLog(kind_);
    whole_ = whole;
}

std::vector<SharedRow> RowLog::takeOverflow(std::size_t budgetBytes) {
    constexpr std::size_t kPieceBytes = 1 << 20;
    std::vector<SharedRow> piece;
    if (!isMoving(kind_) || bytes_ <= budgetBytes)
        return piece;
    // A piece ends at a gap, which a seek may yet fill. The last row stays, to be revised.
    const auto followsOn = [&] {
        return piece.empty() || kind_ != SourceKind::Video ||
               rows_.front()->frame == piece.back()->frame.value_or(0) + 1;
    };
    for (const std::size_t before = bytes_;
         rows_.size() > 1 && before - bytes_ < kPieceBytes && followsOn(); rows_.pop_front())
        bytes_ -= roughBytes(*piece.emplace_back(rows_.front()));
    overflows_ += piece.empty() ? 0 : 1;
    return piece;
}

RowLog::Gaps RowLog::gaps() const {
    Gaps gaps;
    for (Index end = 0; const auto& range : covered_) {
        gaps.first = gaps.frames == 0 ? end : gaps.first;
        gaps.frames += range.first - std::exchange(end, range.second);
    }
    return gaps;
}

} // namespace arenascope
