#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>

namespace arenascope {

/// A size, a position or a count of elements.
using Index = std::int64_t;

inline constexpr int kMaxRank = 8;

constexpr Index floorDivide(Index a, Index b) {
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}
constexpr Index ceilDivide(Index a, Index b) {
    return a / b + (a % b != 0 && (a < 0) == (b < 0));
}
constexpr Index roundUp(Index value, Index multiple) {
    return ceilDivide(value, multiple) * multiple;
}

/// One number for each axis: extents, strides or a position. It never allocates.
class Shape {
public:
    Shape() = default;
    Shape(std::initializer_list<Index> extents) : Shape(std::span(extents)) {}
    explicit Shape(std::span<const Index> extents) {
        for (const Index extent : extents)
            append(extent);
    }
    static Shape filled(int rank, Index value);

    int rank() const { return rank_; }
    Index& operator[](Index axis) { return extents_[axis]; }
    Index operator[](Index axis) const { return extents_[axis]; }
    Index back() const { return extents_[rank_ - 1]; }
    Index* begin() { return extents_.data(); }
    Index* end() { return begin() + rank_; }
    const Index* begin() const { return extents_.data(); }
    const Index* end() const { return begin() + rank_; }

    void append(Index extent) {
        assert(rank_ < kMaxRank);
        extents_[rank_++] = extent;
    }

    /// Axes `first` up to, but without, `last`.
    Shape slice(int first, int last) const {
        return Shape(std::span(begin() + first, begin() + last));
    }
    /// The product of the extents of axes `first` up to, but without, `last`.
    Index elements(int first, int last) const;
    Index elements() const { return elements(0, rank_); }
    /// Null if an extent is negative or the product overflows: for shapes that come from outside.
    std::optional<Index> checkedElements() const;
    /// Row-major strides, in elements.
    Shape strides() const;

    friend bool operator==(const Shape& a, const Shape& b) { return std::ranges::equal(a, b); }

private:
    std::array<Index, kMaxRank> extents_{};
    int rank_ = 0;
};

/// "1×3×224×224", or "scalar".
std::string toText(const Shape& shape);

} // namespace arenascope
