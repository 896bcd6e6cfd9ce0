#pragma once

#include "engine/core/shape.h"

#include <compare>
#include <memory>
#include <vector>

namespace arenascope {

class FloatFormula;

/// Both ends included. An end that overflows stays at the limit of Index.
struct Interval {
    Index low = 0;
    Index high = 0;
    friend bool operator==(const Interval&, const Interval&) = default;
};

/// A size that is known only at a run: the batch, an image's height, the count of boxes kept.
struct Symbol {
    int id = 0; ///< Its place among the values that `Dim::evaluate` is given.
    std::string name;
    Interval range;
    /// Nothing is planned for this range: it stands for any size, in a proof or in a report.
    bool isAnySize = false;
};

/// The extent of an axis: a whole-number polynomial over symbols, divisions, minima, maxima and
/// rounded floats. It is kept in a canonical form, so `==` proves equality; `!=` proves nothing.
class Dim {
public:
    Dim(Index value = 0) : constant_(value) {}
    explicit Dim(Symbol symbol);
    /// The formula must end by rounding to a whole number. Not valid if it has no bounds.
    Dim(const FloatFormula& formula, std::vector<Dim> operands);

    /// False once arithmetic has overflowed, divided by zero or grown past any use.
    bool valid() const { return valid_; }
    bool isConstant() const { return valid_ && !sum_; }
    std::optional<Index> constant() const;
    /// Null unless this is one symbol and nothing more.
    const Symbol* symbol() const;
    bool dependsOn(int symbolId) const;

    /// Holds every value that this takes while its symbols keep to their ranges.
    Interval bounds() const;
    /// Whether a search may lower the upper bound, as where a symbol divides and is divided.
    bool hasLooseBound() const;
    /// An equal Dim with the bound that the search finds, which takes some milliseconds.
    Dim tightened() const;
    bool dependsOnAnySize() const;
    Index evaluate(std::span<const Index> symbols) const noexcept;

    friend Dim operator+(const Dim& a, const Dim& b);
    friend Dim operator*(const Dim& a, const Dim& b);
    friend Dim operator-(const Dim& a, const Dim& b) { return a + b * -1; }
    friend Dim floorDivide(const Dim& a, const Dim& b);
    friend Dim ceilDivide(const Dim& a, const Dim& b) { return floorDivide(a + b - 1, b); }
    /// Rounds towards zero, as integer tensors do.
    friend Dim truncatedDivide(const Dim& a, const Dim& b);
    /// What `floorDivide` leaves over.
    friend Dim modulo(const Dim& a, const Dim& b);
    friend Dim min(const Dim& a, const Dim& b);
    friend Dim max(const Dim& a, const Dim& b);
    /// `a` where `test` is at least 0, and else `b`.
    friend Dim choose(const Dim& test, const Dim& a, const Dim& b);
    /// Of two extents that are equal unless one of them is 1: the other one.
    friend Dim broadcastExtent(const Dim& a, const Dim& b);

    friend std::strong_ordering operator<=>(const Dim& a, const Dim& b);
    friend bool operator==(const Dim& a, const Dim& b) { return (a <=> b) == 0; }

    /// "64", "N", "(height+1)/2", where `/` rounds down. A part that is too long to read has a
    /// name, such as "f3a9c01d7(height)", which is the same wherever that part stands.
    std::string text() const;

private:
    struct Atom;
    struct Term;
    struct Sum;
    struct Algebra;
    struct Bounds;
    struct Evaluation;

    std::span<const Term> terms() const;

    std::shared_ptr<const Sum> sum_;
    Index constant_ = 0;
    bool valid_ = true;
};

using SymbolicShape = std::vector<Dim>;

Dim product(std::span<const Dim> dims);
SymbolicShape symbolic(const Shape& shape);
/// Null if an extent is not constant.
std::optional<Shape> concrete(const SymbolicShape& shape);
Shape evaluate(const SymbolicShape& shape, std::span<const Index> symbols) noexcept;
/// The upper bound of each extent.
Shape largest(const SymbolicShape& shape);

/// A template, so that a number does not become a Dim on its way into a message.
std::string toText(const std::same_as<Dim> auto& dim) {
    return dim.text();
}
/// "N×3×224×224", or "scalar".
std::string toText(const SymbolicShape& shape);

} // namespace arenascope
