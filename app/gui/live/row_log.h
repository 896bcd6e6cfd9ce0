#pragma once

#include "app/gui/live/prediction_mailbox.h"

namespace arenascope {

class RowSpill;

/// A frame's row, without the pixels of its masks and pictures.
SharedRow rowToKeep(const Frame& frame, SourceKind kind, Result<Prediction> prediction);

/// The results that can be saved: those in memory, and those that have gone to its RowSpill.
class RowLog {
public:
    explicit RowLog(SourceKind kind = SourceKind::Folder);

    /// Frames are kept in their order, and each once, however a video is played.
    void append(const SharedRow& row);
    /// Takes the place of the last row, if that is of the same frame.
    void revise(const SharedRow& row);
    void forgetAll();

    /// Some of the earliest rows, which the caller must add to `spill`. None if the rest fit in
    /// `budgetBytes`, and never a folder's, which the gallery shows.
    std::vector<SharedRow> takeOverflow(std::size_t budgetBytes);
    const std::shared_ptr<RowSpill>& spill() const { return spill_; }
    /// How often `takeOverflow` has given rows.
    std::size_t overflows() const { return overflows_; }

    /// Those in memory.
    const std::deque<SharedRow>& rows() const { return rows_; }
    /// The one that came last, which after a seek need not be the last frame's.
    const SharedRow& newest() const { return newest_; }
    /// Whether it has forgotten none.
    bool whole() const { return whole_; }

    /// A video's frames that have no row, although a later one has.
    struct Gaps {
        Index frames = 0;
        Index first = 0;
    };
    Gaps gaps() const;

private:
    /// False if it has had a row before.
    bool cover(Index frame);

    SourceKind kind_;
    std::size_t bytes_ = 0;
    std::deque<SharedRow> rows_;
    SharedRow newest_;
    std::map<Index, Index> covered_; ///< A video's frames with rows, as half-open ranges.
    std::shared_ptr<RowSpill> spill_;
    std::size_t overflows_ = 0;
    bool whole_ = true;
};

} // namespace arenascope
