#pragma once

#include "engine/core/random.h"
#include "engine/memory/occupancy.h"

#include <optional>
#include <span>

namespace arenascope {

/// A buffer as a rectangle: time runs across, and addresses run up.
struct Block {
    MomentRange lifetime;
    std::uint64_t size = 0;
    std::uint64_t offset = 0;
};

/// Fits blocks under a ceiling by stacking them from the bottom up, and backtracking. It tries only
/// stacks in which no block could sink, placed in order of offset: every plan settles into one.
class SkylineSearch {
public:
    enum class Outcome { Fitted, Impossible, GaveUp };

    /// No block may be empty. The search recurses once for each, and counts `stepsLeft` down.
    SkylineSearch(std::span<Block* const> blocks, std::int64_t& stepsLeft);

    /// Sets the blocks' offsets if they fit. An early mistake is costly to undo, so an attempt
    /// gives up soon, and the next goes about it in another order.
    Outcome attempt(std::uint64_t ceiling);

private:
    /// What is known of a block that has yet to be placed.
    struct Footing {
        std::uint64_t lowest = 0;
        bool barred = false; ///< It failed on what is there now, so it must rest on a later block.
    };
    struct Piece : Footing {
        MomentRange lifetime;
        std::uint64_t size = 0;
        double priority = 0;
    };
    /// One moment, as the pieces that have yet to be placed see it.
    struct Column {
        std::uint64_t floor = 0;
        std::uint64_t load = 0;
        int choices = 0;
    };
    using Pieces = std::span<Piece*>;
    /// The moments to blame for a dead end, or nothing if every piece was placed.
    using Conflict = std::optional<MomentRange>;

    Conflict stack(Pieces pieces);
    Conflict stackConnected(Pieces pieces, MomentRange span);
    std::optional<std::size_t> middleCut(Pieces pieces, MomentRange span);

    void sortHighestFirst(Pieces pieces);
    Conflict survey(Pieces pieces, MomentRange span);
    std::size_t tightestMoment(Pieces lowest, MomentRange span);
    Piece*& bestAt(Pieces lowest, MomentRange span, std::size_t moment) const;

    MomentRange place(const Piece& piece, Pieces others);
    void bar(const Piece& piece, Pieces pieces);
    void change(Piece& piece, Footing footing);
    void undoTo(std::size_t changes);
    bool exhausted() const { return stepsLeft_ <= 0 || deadEndsLeft_ <= 0; }

    std::span<Block* const> blocks_;
    std::int64_t& stepsLeft_;
    std::vector<Piece> pieces_;
    std::vector<Column> columns_;
    std::vector<int> crossingChanges_;
    std::vector<std::pair<Piece*, Footing>> undo_;

    Random random_{1};
    std::int64_t attempts_ = 0;
    std::int64_t deadEndsLeft_ = 0;
    std::uint64_t ceiling_ = 0;
    bool backjumping_ = true;
};

} // namespace arenascope
