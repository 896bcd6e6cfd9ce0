#include "engine/memory/skyline_search.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <utility>

namespace arenascope {
namespace {

constexpr std::int64_t kLeastDeadEnds = 200;
/// A step is a visit to one moment of one piece. This many stand for the rest of a piece's cost.
constexpr std::int64_t kStepsPerPiece = 16;
/// How much likelier a piece is to be tried first for each way in which it keeps the skyline flat.
constexpr double kFlushBonus = 4;

bool meet(MomentRange a, MomentRange b) {
    return a.begin < b.end && b.begin < a.end;
}

MomentRange hull(MomentRange a, MomentRange b) {
    return {std::min(a.begin, b.begin), std::max(a.end, b.end)};
}

/// Keeps the order within both groups, and returns the chosen one.
template <class T>
std::span<T> moveToBack(std::span<T> items, const auto& isChosen) {
    std::vector<T> chosen;
    std::ranges::copy_if(items, std::back_inserter(chosen), isChosen);
    std::ranges::copy(chosen, std::remove_if(items.begin(), items.end(), isChosen));
    return items.last(chosen.size());
}

} // namespace

SkylineSearch::SkylineSearch(std::span<Block* const> blocks, std::int64_t& stepsLeft)
    : blocks_(blocks), stepsLeft_(stepsLeft) {
    MomentRange span = blocks.front()->lifetime;
    for (const Block* block : blocks)
        span = hull(span, block->lifetime);
    for (const Block* block : blocks) {
        const auto [begin, end] = block->lifetime;
        pieces_.push_back({{}, {begin - span.begin, end - span.begin}, block->size});
    }
    columns_.resize(span.length());
    crossingChanges_.resize(span.length() + 1);
}

SkylineSearch::Outcome SkylineSearch::attempt(std::uint64_t ceiling) {
    ceiling_ = ceiling;
    deadEndsLeft_ = kLeastDeadEnds + std::ssize(pieces_) / 4;
    undoTo(0);

    // No one order suits every problem, so attempts take turns: by lifetime, area, size and chance.
    std::vector<Piece*> pieces;
    for (Piece& piece : pieces_) {
        const auto length = static_cast<double>(piece.lifetime.length());
        const auto size = static_cast<double>(piece.size);
        const std::array measures{length, length * size, size, 1.0};
        piece.priority = measures[attempts_ / 2 % measures.size()] *
                         static_cast<double>(random_.integer(100, 500));
        pieces.push_back(&piece);
    }
    backjumping_ = true;
    Conflict conflict = stack(pieces);
    if (conflict && !exhausted()) { // Blame is only a good guess, so a proof must do without it.
        backjumping_ = false;
        undoTo(0);
        conflict = stack(pieces);
    }
    ++attempts_;
    if (conflict)
        return exhausted() ? Outcome::GaveUp : Outcome::Impossible;
    for (std::size_t i = 0; i < blocks_.size(); ++i)
        blocks_[i]->offset = pieces_[i].lowest;
    return Outcome::Fitted;
}

/// Where no piece crosses from one moment to the next, the two sides are separate problems.
SkylineSearch::Conflict SkylineSearch::stack(Pieces pieces) {
    if (pieces.empty())
        return std::nullopt;
    MomentRange span = pieces.front()->lifetime;
    for (const Piece* piece : pieces)
        span = hull(span, piece->lifetime);
    const auto cut = middleCut(pieces, span);
    if (!cut)
        return stackConnected(pieces, span);

    const Pieces late =
        moveToBack(pieces, [&](const Piece* piece) { return piece->lifetime.begin >= *cut; });
    if (const Conflict conflict = stack(pieces.first(pieces.size() - late.size())))
        return conflict;
    return stack(late);
}

/// Picks a piece that can lie at the lowest level, and tries first with it there, then without.
SkylineSearch::Conflict SkylineSearch::stackConnected(Pieces pieces, MomentRange span) {
    Conflict blame;
    const auto blaming = [&](MomentRange more) { return blame = hull(blame.value_or(more), more); };
    while (!exhausted()) {
        if (const Conflict conflict = survey(pieces, span)) {
            --deadEndsLeft_;
            return blaming(*conflict);
        }
        const std::uint64_t level = pieces.back()->lowest;
        const Pieces lowest{std::ranges::lower_bound(pieces, level, std::greater{}, &Piece::lowest),
                            pieces.end()};

        // On level ground, a piece that lasts throughout may as well lie under all the others.
        const auto throughout = std::ranges::find(lowest, span, &Piece::lifetime);
        const bool forced = lowest.size() == pieces.size() && throughout != lowest.end();
        std::swap(forced ? *throughout : bestAt(lowest, span, tightestMoment(lowest, span)),
                  pieces.back());
        const Piece& piece = *pieces.back();
        const Pieces others = pieces.first(pieces.size() - 1);

        const std::size_t changes = undo_.size();
        const MomentRange affected = place(piece, others);
        const Conflict conflict = stack(others);
        if (!conflict)
            return std::nullopt;
        undoTo(changes);
        blaming(*conflict);
        if (backjumping_ && !meet(*conflict, affected))
            return blame; // This choice is not at fault, so go back to one that is.
        blaming(piece.lifetime);
        if (forced)
            return blame;
        bar(piece, pieces);
    }
    return MomentRange{0, columns_.size()};
}

std::optional<std::size_t> SkylineSearch::middleCut(Pieces pieces, MomentRange span) {
    stepsLeft_ -= std::ssize(pieces) + static_cast<std::int64_t>(span.length());
    std::fill_n(&crossingChanges_[span.begin], span.length() + 1, 0);
    for (const Piece* piece : pieces) {
        ++crossingChanges_[piece->lifetime.begin + 1];
        --crossingChanges_[piece->lifetime.end];
    }
    std::optional<std::size_t> cut;
    int crossing = 0;
    for (std::size_t moment = span.begin + 1; moment < span.end; ++moment) {
        crossing += crossingChanges_[moment];
        if (crossing == 0 && (!cut || moment <= std::midpoint(span.begin, span.end)))
            cut = moment;
    }
    return cut;
}

/// By insertion, since few pieces have moved since the last time.
void SkylineSearch::sortHighestFirst(Pieces pieces) {
    for (auto next = pieces.begin() + 1; next < pieces.end(); ++next)
        if (Piece* piece = *next; next[-1]->lowest < piece->lowest) {
            const auto slot = std::ranges::upper_bound(pieces.begin(), next, piece->lowest,
                                                       std::greater{}, &Piece::lowest);
            std::shift_right(slot, next + 1, 1);
            *slot = piece;
        }
}

/// Sorts the pieces and fills in the columns. Finds a moment, if there is one, at which the pieces
/// that cannot lie below some height need more room than there is above it.
SkylineSearch::Conflict SkylineSearch::survey(Pieces pieces, MomentRange span) {
    std::uint64_t level = ceiling_ - 1; // Of the lowest free piece. Barred ones must lie higher.
    for (const Piece* piece : pieces)
        if (!piece->barred)
            level = std::min(level, piece->lowest);
    for (Piece* piece : pieces)
        if (piece->barred && piece->lowest <= level)
            change(*piece, {level + 1, true});
    sortHighestFirst(pieces);

    stepsLeft_ -= kStepsPerPiece * std::ssize(pieces);
    std::fill_n(&columns_[span.begin], span.length(), Column{});
    for (const Piece* piece : pieces) {
        const auto [begin, end] = piece->lifetime;
        const std::uint64_t lowest = piece->lowest;
        const std::uint64_t size = piece->size;
        const std::uint64_t room = ceiling_ - lowest;
        stepsLeft_ -= static_cast<std::int64_t>(end - begin);
        for (std::size_t moment = begin; moment < end; ++moment) {
            Column& column = columns_[moment];
            column.floor = lowest;
            column.load += size;
            if (column.load > room)
                return MomentRange{moment, moment + 1};
        }
    }
    return std::nullopt;
}

/// The moment at which a mistake will show soonest: one with few choices and little room to spare.
std::size_t SkylineSearch::tightestMoment(Pieces lowest, MomentRange span) {
    for (const Piece* piece : lowest) {
        stepsLeft_ -= static_cast<std::int64_t>(piece->lifetime.length());
        for (std::size_t moment = piece->lifetime.begin; moment < piece->lifetime.end; ++moment)
            ++columns_[moment].choices;
    }
    const auto looseness = [&](const Column& column) {
        const std::uint64_t spare = ceiling_ - column.floor - column.load;
        if (column.choices == 0)
            return std::numeric_limits<double>::infinity();
        if (attempts_ % 2 == 1)
            return column.choices + (spare > 0 ? 1.0 : 0.0);
        return column.choices * (static_cast<double>(spare) / static_cast<double>(ceiling_) + 0.01);
    };
    const auto columns = std::span(columns_).subspan(span.begin, span.length());
    return span.begin + (std::ranges::min_element(columns, {}, looseness) - columns.begin());
}

/// The piece to try first among those alive at `moment`.
SkylineSearch::Piece*& SkylineSearch::bestAt(Pieces lowest, MomentRange span,
                                             std::size_t moment) const {
    const auto merit = [&](const Piece* piece) {
        if (!meet(piece->lifetime, {moment, moment + 1}))
            return 0.0;
        const auto bonusBeside = [&](std::size_t neighbour) {
            const std::uint64_t floor = columns_[neighbour].floor;
            if (floor == piece->lowest + piece->size)
                return kFlushBonus * kFlushBonus;
            return floor > piece->lowest ? kFlushBonus : 1;
        };
        const auto [begin, end] = piece->lifetime;
        return piece->priority * (begin == span.begin ? kFlushBonus : bonusBeside(begin - 1)) *
               (end == span.end ? kFlushBonus : bonusBeside(end));
    };
    return *std::ranges::max_element(lowest, {}, merit);
}

/// Leaves `piece` at its lowest offset and lifts the others over it. Returns when they are alive.
MomentRange SkylineSearch::place(const Piece& piece, Pieces others) {
    const std::uint64_t top = piece.lowest + piece.size;
    MomentRange affected = piece.lifetime;
    for (Piece* other : others)
        if (meet(other->lifetime, piece.lifetime) && other->lowest <= top) {
            change(*other, {top, false});
            affected = hull(affected, other->lifetime);
        }
    return affected;
}

/// Rules out the present offset for `piece`, and for its twins, which would fare no better.
void SkylineSearch::bar(const Piece& piece, Pieces pieces) {
    std::uint64_t nextFooting = ceiling_;
    for (const Piece* other : pieces)
        if (other != &piece && meet(other->lifetime, piece.lifetime))
            nextFooting = std::min(nextFooting, other->lowest + other->size);
    const std::uint64_t level = piece.lowest;
    for (Piece* twin : pieces)
        if (twin->lifetime == piece.lifetime && twin->size == piece.size && twin->lowest == level)
            change(*twin, {nextFooting, true});
}

void SkylineSearch::change(Piece& piece, Footing footing) {
    undo_.emplace_back(&piece, std::exchange<Footing>(piece, footing));
}

void SkylineSearch::undoTo(std::size_t changes) {
    for (; undo_.size() > changes; undo_.pop_back())
        static_cast<Footing&>(*undo_.back().first) = undo_.back().second;
}

} // namespace arenascope
