#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>

namespace arenascope::stand_in {

inline constexpr std::size_t kBlockAlignment = 256;
/// NaN in each real type.
inline constexpr int kDirt = 0xFF;

enum class Side { Card, Pinned, Pageable };

/// One allocation. The host crashes if it touches the card's, as it would with a real card.
class Block {
public:
    Block(Side where, int owner, std::size_t size);
    Block(const Block&) = delete;
    Block& operator=(const Block&) = delete;
    ~Block();

    std::byte* data() const { return mapping_ + kBlockAlignment; }
    /// Only while the card's work runs.
    void setReachable(bool reachable);

    const Side side;
    const int card;
    const std::size_t bytes;
    bool freed = false; ///< A graph may still know of it.

private:
    std::byte* mapping_;
    bool reachable_ = true;
};

/// Bytes that some work reads or writes.
struct Access {
    std::string_view name;
    const std::byte* begin = nullptr;
    std::size_t bytes = 0;
    bool writes = false;
    std::shared_ptr<Block> block; ///< Null for pageable memory.

    Side side() const { return block ? block->side : Side::Pageable; }
    bool overlaps(const Access& other) const;
};

/// Requires that they lie within one live allocation, or that they begin in none.
Access locate(std::string_view name, const void* begin, std::size_t bytes, bool writes);

/// Of one card, or of all.
std::size_t takenBytes(std::optional<int> card);

} // namespace arenascope::stand_in
