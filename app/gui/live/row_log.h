#pragma once

#include "app/gui/live/prediction_mailbox.h"

namespace arenascope {

/// A frame's row, without the pixels of its masks and pictures.
SharedRow rowToKeep(const Frame& frame, SourceKind kind, Result<Prediction> prediction);

/// The results that can be saved. Within a budget, the oldest go first.
class RowLog {
public:
    explicit RowLog(std::optional<std::size_t> budgetBytes = std::nullopt) : budget_(budgetBytes) {}

    /// Frames are kept in their order, and each once, however a video is played.
    void append(const SharedRow& row);
    /// Takes the place of the last row, if that is of the same frame.
    void revise(const SharedRow& row);
    void forgetAll();

    const std::deque<SharedRow>& rows() const { return rows_; }
    /// Whether it still has every row that it was given.
    bool whole() const { return whole_; }

private:
    std::optional<std::size_t> budget_;
    std::size_t bytes_ = 0;
    std::deque<SharedRow> rows_;
    bool whole_ = true;
};

} // namespace arenascope
