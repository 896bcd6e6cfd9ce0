#pragma once

#include "engine/graph/graph.h"

namespace arenascope::mxnet {

class Call;
class Expr;

/// An extent or a position: a number, or a vector of one int64 that is computed from shapes.
using Size = std::variant<Index, Expr>;

/// As the end of a slice.
inline constexpr Index kToTheEnd = INT64_MAX;

/// A value of the graph that a Call is adding to. Its methods and operators add nodes. Once the
/// call has failed, they add nothing and give values that have no axes.
class Expr {
public:
    /// An optional input that is left out.
    Expr() = default;
    Expr(Call& call, ValueId id) : call_(&call), id_(id) {}

    Call& call() const { return *call_; }
    ValueId id() const { return id_; }
    DataType dtype() const;
    SymbolicShape shape() const;
    int rank() const { return static_cast<int>(shape().size()); }
    /// Counts a negative axis from the end, and refuses one that there is not.
    int axis(Index number) const;
    /// The axes from `first` to the last.
    std::vector<Index> axesFrom(Index first) const;
    Dim dim(Index axis) const;

    /// The extent of an axis, or of all of them, as a value: what keeps a rule true of any batch.
    Expr extent(Index axis) const;
    Expr extents() const { return apply("Shape"); }

    Expr apply(std::string_view op, Attributes attributes = {}) const;
    Expr with(std::string_view op, const Expr& other) const;
    Expr with(std::string_view op, double number) const { return with(op, like(number)); }
    /// A scalar of this type.
    Expr like(double number) const;
    /// Of this type and shape.
    Expr filled(double number) const { return like(number).with("Expand", extents()); }
    Expr cast(DataType type) const;
    Expr clip(double low, double high) const;
    /// `chosen` where this is true.
    Expr choose(const Expr& chosen, const Expr& otherwise) const;
    /// Over no axes, it changes nothing.
    Expr reduce(std::string_view op, const std::vector<Index>& axes, bool keepAxes) const;

    /// As in ONNX, 0 copies an extent and -1 takes what is left.
    Expr reshape(const std::vector<Size>& sizes) const;
    Expr reshapeLike(const Expr& other) const;
    Expr transpose(const std::vector<Index>& order) const;
    Expr moveAxis(Index from, Index to) const;
    Expr squeeze(Index axis) const;
    Expr unsqueeze(const std::vector<Index>& axes) const;
    /// A vector, shaped to broadcast along one axis of `other`.
    Expr along(Index axis, const Expr& other) const;
    Expr slice(Index axis, const Size& begin, const Size& end, Index step = 1) const;
    Expr gather(Index axis, const Expr& indices) const;
    /// `pads` has the amounts before each axis, then those after each.
    Expr pad(const std::vector<Size>& pads, double value) const;
    /// 0, 1, 2… as int64, for each place along an axis.
    Expr positions(Index axis) const;

    friend Expr operator+(const Expr& a, const Expr& b) { return a.with("Add", b); }
    friend Expr operator-(const Expr& a, const Expr& b) { return a.with("Sub", b); }
    friend Expr operator*(const Expr& a, const Expr& b) { return a.with("Mul", b); }
    friend Expr operator/(const Expr& a, const Expr& b) { return a.with("Div", b); }
    friend Expr operator+(const Expr& a, double b) { return a.with("Add", b); }
    friend Expr operator-(const Expr& a, double b) { return a.with("Sub", b); }
    friend Expr operator*(const Expr& a, double b) { return a.with("Mul", b); }
    friend Expr operator/(const Expr& a, double b) { return a.with("Div", b); }

private:
    Call* call_ = nullptr;
    ValueId id_ = kAbsent;
};

} // namespace arenascope::mxnet
