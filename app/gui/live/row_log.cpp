#include "app/gui/live/row_log.h"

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

void RowLog::append(const SharedRow& row) {
    const auto place =
        row->frame ? std::ranges::lower_bound(rows_, row->frame, {}, &Row::frame) : rows_.end();
    if (place != rows_.end() && (*place)->frame == row->frame)
        return;
    rows_.insert(place, row);
    bytes_ += roughBytes(*row);
    while (budget_ && bytes_ > *budget_ && rows_.size() > 1) {
        bytes_ -= roughBytes(*rows_.front());
        rows_.pop_front();
        whole_ = false;
    }
}

void RowLog::revise(const SharedRow& row) {
    if (!rows_.empty()) {
        if (rows_.back()->frame != row->frame)
            return;
        bytes_ -= roughBytes(*rows_.back());
        rows_.pop_back();
    }
    append(row);
}

void RowLog::forgetAll() {
    whole_ = whole_ && rows_.empty();
    rows_.clear();
    bytes_ = 0;
}

} // namespace arenascope
