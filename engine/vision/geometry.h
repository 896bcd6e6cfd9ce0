#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace arenascope {

/// In pixels. The top left pixel covers the square from (0, 0) to (1, 1).
struct Position {
    float x = 0;
    float y = 0;
};

struct Rectangle {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    static Rectangle around(Position centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
                centre.y + height / 2};
    }
    float width() const { return right - left; }
    float height() const { return bottom - top; }
    float area() const { return std::max(width(), 0.0F) * std::max(height(), 0.0F); }
    Position centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    bool contains(Position p) const {
        return p.x >= left && p.x <= right && p.y >= top && p.y <= bottom;
    }
    Position nearest(Position p) const {
        return {std::clamp(p.x, left, right), std::clamp(p.y, top, bottom)};
    }
    Rectangle intersection(const Rectangle& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    /// The intersection over the union; NaN if both are empty.
    float overlap(const Rectangle& other) const {
        const float shared = intersection(other).area();
        return shared / (area() + other.area() - shared);
    }
};

/// Takes (x, y) to (xx·x + xy·y + dx, yx·x + yy·y + dy).
struct Affine {
    float xx = 1;
    float xy = 0;
    float dx = 0;
    float yx = 0;
    float yy = 1;
    float dy = 0;

    static Affine scaling(float x, float y, Position origin = {}) {
        return {x, 0, origin.x, 0, y, origin.y};
    }
    Position operator()(Position p) const {
        return {xx * p.x + xy * p.y + dx, yx * p.x + yy * p.y + dy};
    }
    /// First `inner`, then this.
    Affine after(const Affine& inner) const {
        const Position origin = (*this)({inner.dx, inner.dy});
        return {xx * inner.xx + xy * inner.yx, xx * inner.xy + xy * inner.yy, origin.x,
                yx * inner.xx + yy * inner.yx, yx * inner.xy + yy * inner.yy, origin.y};
    }
    /// The upright rectangle around the image of `area`.
    Rectangle bounds(const Rectangle& area) const {
        const Position a = (*this)({area.left, area.top});
        const Position b = (*this)({area.right, area.top});
        const Position c = (*this)({area.left, area.bottom});
        const Position d = (*this)({area.right, area.bottom});
        return {std::min({a.x, b.x, c.x, d.x}), std::min({a.y, b.y, c.y, d.y}),
                std::max({a.x, b.x, c.x, d.x}), std::max({a.y, b.y, c.y, d.y})};
    }
};

/// Turned around its centre, clockwise as it is seen: its width points from x towards y.
struct RotatedRectangle {
    Position centre;
    float width = 0;
    float height = 0;
    float angle = 0; ///< In radians.

    /// From its own axes, whose origin is its centre.
    Affine pose() const {
        return {std::cos(angle), -std::sin(angle), centre.x,
                std::sin(angle), std::cos(angle),  centre.y};
    }
    std::array<Position, 4> corners() const {
        const Affine place = pose();
        const auto [left, top, right, bottom] = Rectangle::around({}, width, height);
        return {place({left, top}), place({right, top}), place({right, bottom}),
                place({left, bottom})};
    }
    Rectangle bounds() const { return pose().bounds(Rectangle::around({}, width, height)); }
};

} // namespace arenascope
