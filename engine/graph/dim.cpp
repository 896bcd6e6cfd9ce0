#include "engine/graph/dim.h"

#include <limits>
#include <numeric>

namespace arenascope {
namespace {

constexpr Index kHighest = std::numeric_limits<Index>::max();
constexpr Index kLowest = std::numeric_limits<Index>::min();

/// Real shapes need a few dozen atoms. Without a cap, a chain of nodes could double them each time.
constexpr int kMostAtoms = 2000;

Index saturatingAdd(Index a, Index b) {
    Index sum = 0;
    return __builtin_add_overflow(a, b, &sum) ? (a < 0 ? kLowest : kHighest) : sum;
}

Index saturatingMultiply(Index a, Index b) {
    Index result = 0;
    return __builtin_mul_overflow(a, b, &result) ? ((a < 0) != (b < 0) ? kLowest : kHighest)
                                                 : result;
}

/// Division by zero gives zero: it only happens for an empty tensor, which stays empty.
Index safeFloorDivide(Index a, Index b) {
    return b == 0 ? 0 : b == -1 ? saturatingMultiply(a, -1) : floorDivide(a, b);
}

Interval overCorners(Interval a, Interval b, Index (*function)(Index, Index)) {
    const auto [low, high] = std::minmax({function(a.low, b.low), function(a.low, b.high),
                                          function(a.high, b.low), function(a.high, b.high)});
    return {low, high};
}

} // namespace

/// What a polynomial cannot see into.
struct Dim::Atom {
    enum class Kind { Symbol, Quotient, Min, Max };

    Kind kind = Kind::Symbol;
    Symbol symbol;
    Dim left;
    Dim right;
    Interval bounds;
    int size = 1;

    Index evaluate(std::span<const Index> symbols) const noexcept {
        if (kind == Kind::Symbol)
            return symbols[symbol.id];
        const Index a = left.evaluate(symbols);
        const Index b = right.evaluate(symbols);
        return kind == Kind::Quotient ? safeFloorDivide(a, b)
               : kind == Kind::Min    ? std::min(a, b)
                                      : std::max(a, b);
    }

    std::string text() const {
        const auto operand = [](const Dim& dim) {
            return dim.isConstant() || dim.symbol() != nullptr ? dim.text()
                                                               : "(" + dim.text() + ")";
        };
        if (kind == Kind::Symbol)
            return symbol.name;
        if (kind == Kind::Quotient)
            return operand(left) + "/" + operand(right);
        return (kind == Kind::Min ? "min(" : "max(") + left.text() + "," + right.text() + ")";
    }
};

struct Dim::Term {
    Index coefficient = 1;
    std::vector<std::shared_ptr<const Atom>> factors; ///< Sorted; a power repeats its atom.
};

struct Dim::Algebra {
    using AtomPointer = std::shared_ptr<const Atom>;

    static Dim invalid() {
        Dim dim;
        dim.valid_ = false;
        return dim;
    }

    static std::strong_ordering compareAtoms(const AtomPointer& a, const AtomPointer& b) {
        if (a == b)
            return std::strong_ordering::equal;
        return std::tie(a->kind, a->symbol.id, a->left, a->right) <=>
               std::tie(b->kind, b->symbol.id, b->left, b->right);
    }
    static bool atomBefore(const AtomPointer& a, const AtomPointer& b) {
        return std::is_lt(compareAtoms(a, b));
    }

    /// Highest degree first, which is the order that long division needs.
    static std::strong_ordering compareFactors(const Term& a, const Term& b) {
        if (a.factors.size() != b.factors.size())
            return b.factors.size() <=> a.factors.size();
        return std::lexicographical_compare_three_way(
            a.factors.begin(), a.factors.end(), b.factors.begin(), b.factors.end(), compareAtoms);
    }

    /// The terms, and the constant as one with no factors.
    static std::vector<Term> allTerms(const Dim& dim) {
        std::vector<Term> terms(dim.terms().begin(), dim.terms().end());
        if (dim.constant_ != 0)
            terms.push_back({dim.constant_, {}});
        return terms;
    }

    static int sizeOf(std::span<const Term> terms) {
        int size = 0;
        for (const Term& term : terms)
            for (const AtomPointer& atom : term.factors)
                size += atom->size;
        return size;
    }

    static Dim sum(std::vector<Term> terms) {
        std::ranges::sort(
            terms, [](const Term& a, const Term& b) { return std::is_lt(compareFactors(a, b)); });
        std::vector<Term> merged;
        for (Term& term : terms) {
            if (merged.empty() || std::is_neq(compareFactors(merged.back(), term)))
                merged.push_back(std::move(term));
            else if (Index& total = merged.back().coefficient;
                     __builtin_add_overflow(total, term.coefficient, &total))
                return invalid();
        }
        Dim dim;
        if (!merged.empty() && merged.back().factors.empty())
            dim.constant_ = std::exchange(merged.back().coefficient, 0);
        std::erase_if(merged, [](const Term& term) { return term.coefficient == 0; });
        if (sizeOf(merged) > kMostAtoms ||
            std::ranges::count(merged, kLowest, &Term::coefficient) != 0)
            return invalid();
        if (!merged.empty())
            dim.terms_ = std::make_shared<const std::vector<Term>>(std::move(merged));
        return dim;
    }

    static Dim of(Atom atom) {
        atom.size += sizeOf(atom.left.terms()) + sizeOf(atom.right.terms());
        return sum({{1, {std::make_shared<const Atom>(std::move(atom))}}});
    }

    /// The atom, where `dim` is one atom plus a constant.
    static const Atom* loneAtom(const Dim& dim, Atom::Kind kind) {
        const std::span<const Term> terms = dim.terms();
        const bool lone =
            terms.size() == 1 && terms[0].coefficient == 1 && terms[0].factors.size() == 1;
        return lone && terms[0].factors[0]->kind == kind ? terms[0].factors[0].get() : nullptr;
    }

    static Dim quotient(const Dim& a, const Dim& b) {
        const Interval divisor = b.bounds();
        Interval bounds{kLowest, kHighest};
        if (divisor.low >= 0) {
            bounds = overCorners(a.bounds(), {std::max<Index>(divisor.low, 1), divisor.high},
                                 safeFloorDivide);
            if (divisor.low == 0)
                bounds = {std::min<Index>(bounds.low, 0), std::max<Index>(bounds.high, 0)};
        }
        if (bounds.low == bounds.high)
            return bounds.low;
        return of({.kind = Atom::Kind::Quotient, .left = a, .right = b, .bounds = bounds});
    }

    static Dim divideByPositive(const Dim& a, Index divisor) {
        std::vector<Term> whole{{arenascope::floorDivide(a.constant_, divisor), {}}};
        std::vector<Term> rest;
        Index common = divisor;
        for (Term term : a.terms()) {
            if (term.coefficient % divisor == 0) {
                whole.push_back({term.coefficient / divisor, term.factors});
            } else {
                common = std::gcd(common, term.coefficient);
                rest.push_back(std::move(term));
            }
        }
        for (Term& term : rest)
            term.coefficient /= common;
        const Index remainder = a.constant_ % divisor + (a.constant_ % divisor < 0 ? divisor : 0);
        const Dim fraction = sum(std::move(rest)) + remainder / common;
        divisor /= common;

        // (x/d + c)/e is (x + c·d)/(d·e), which keeps a chain of strides one level deep.
        const Atom* inner = loneAtom(fraction, Atom::Kind::Quotient);
        if (inner != nullptr && inner->right.isConstant())
            return sum(std::move(whole)) +
                   floorDivide(inner->left + inner->right * fraction.constant_,
                               inner->right * divisor);
        return sum(std::move(whole)) + quotient(fraction, divisor);
    }

    /// Polynomial long division; null if something is left over.
    static std::optional<Dim> divideExactly(Dim rest, const Dim& divisor) {
        const Term lead = divisor.terms().front();
        Dim result;
        for (int steps = 0; rest != 0; ++steps) {
            if (!rest.terms_ || steps == kMostAtoms)
                return std::nullopt;
            const Term& top = rest.terms().front();
            if (top.coefficient % lead.coefficient != 0 ||
                !std::ranges::includes(top.factors, lead.factors, atomBefore))
                return std::nullopt;
            Term part{top.coefficient / lead.coefficient, {}};
            std::ranges::set_difference(top.factors, lead.factors, std::back_inserter(part.factors),
                                        atomBefore);
            const Dim step = sum({std::move(part)});
            result = result + step;
            rest = rest - step * divisor;
        }
        return result;
    }

    static bool neverAbove(const Dim& a, const Dim& b) {
        return a.bounds().high <= b.bounds().low || (b - a).bounds().low >= 0;
    }

    static Dim extreme(Atom::Kind kind, const Dim& a, const Dim& b) {
        if (!a.valid_ || !b.valid_)
            return invalid();
        const bool least = kind == Atom::Kind::Min;
        for (const auto& [x, y] : {std::tie(a, b), std::tie(b, a)}) {
            if (least ? neverAbove(x, y) : neverAbove(y, x))
                return x;
            const Atom* nested = x.constant_ == 0 ? loneAtom(x, kind) : nullptr;
            if (nested != nullptr && (nested->left == y || nested->right == y))
                return x;
        }
        const auto pick = [&](Index x, Index y) { return least ? std::min(x, y) : std::max(x, y); };
        const Interval bounds{pick(a.bounds().low, b.bounds().low),
                              pick(a.bounds().high, b.bounds().high)};
        return of(
            {.kind = kind, .left = std::min(a, b), .right = std::max(a, b), .bounds = bounds});
    }
};

Dim::Dim(Symbol symbol) {
    const Interval range = symbol.range;
    *this = Algebra::of({.symbol = std::move(symbol), .bounds = range});
}

std::span<const Dim::Term> Dim::terms() const {
    return terms_ ? std::span(*terms_) : std::span<const Term>();
}

std::optional<Index> Dim::constant() const {
    return isConstant() ? std::optional(constant_) : std::nullopt;
}

const Symbol* Dim::symbol() const {
    const Atom* atom = constant_ == 0 ? Algebra::loneAtom(*this, Atom::Kind::Symbol) : nullptr;
    return atom != nullptr ? &atom->symbol : nullptr;
}

bool Dim::dependsOn(int symbolId) const {
    for (const Term& term : terms())
        for (const auto& atom : term.factors)
            if (atom->kind == Atom::Kind::Symbol
                    ? atom->symbol.id == symbolId
                    : atom->left.dependsOn(symbolId) || atom->right.dependsOn(symbolId))
                return true;
    return false;
}

Interval Dim::bounds() const {
    if (!valid_)
        return {kLowest, kHighest};
    Interval total{constant_, constant_};
    for (const Term& term : terms()) {
        Interval part{term.coefficient, term.coefficient};
        for (const auto& atom : term.factors)
            part = overCorners(part, atom->bounds, saturatingMultiply);
        // An end that has saturated stands for "no bound", and a later term must not undo that.
        total.low = total.low == kLowest || part.low == kLowest
                        ? kLowest
                        : saturatingAdd(total.low, part.low);
        total.high = total.high == kHighest || part.high == kHighest
                         ? kHighest
                         : saturatingAdd(total.high, part.high);
    }
    return total;
}

Index Dim::evaluate(std::span<const Index> symbols) const noexcept {
    Index total = constant_;
    for (const Term& term : terms()) {
        Index part = term.coefficient;
        for (const auto& atom : term.factors)
            part = saturatingMultiply(part, atom->evaluate(symbols));
        total = saturatingAdd(total, part);
    }
    return total;
}

Dim operator+(const Dim& a, const Dim& b) {
    if (!a.valid_ || !b.valid_)
        return Dim::Algebra::invalid();
    if (!b.terms_) {
        Dim total = a;
        return __builtin_add_overflow(a.constant_, b.constant_, &total.constant_)
                   ? Dim::Algebra::invalid()
                   : total;
    }
    std::vector<Dim::Term> terms = Dim::Algebra::allTerms(a);
    std::ranges::move(Dim::Algebra::allTerms(b), std::back_inserter(terms));
    return Dim::Algebra::sum(std::move(terms));
}

Dim operator*(const Dim& a, const Dim& b) {
    using Algebra = Dim::Algebra;
    if (!a.valid_ || !b.valid_ || a.terms().size() * b.terms().size() > kMostAtoms)
        return Algebra::invalid();
    if (Index result = 0; !a.terms_ && !b.terms_)
        return __builtin_mul_overflow(a.constant_, b.constant_, &result) ? Algebra::invalid()
                                                                         : Dim(result);
    std::vector<Dim::Term> terms;
    const std::vector<Dim::Term> others = Algebra::allTerms(b);
    for (const Dim::Term& x : Algebra::allTerms(a)) {
        for (const Dim::Term& y : others) {
            Dim::Term& term = terms.emplace_back();
            if (__builtin_mul_overflow(x.coefficient, y.coefficient, &term.coefficient))
                return Algebra::invalid();
            std::ranges::merge(x.factors, y.factors, std::back_inserter(term.factors),
                               Algebra::atomBefore);
        }
    }
    return Algebra::sum(std::move(terms));
}

Dim floorDivide(const Dim& a, const Dim& b) {
    using Algebra = Dim::Algebra;
    if (!a.valid_ || !b.valid_ || b == 0 || b.constant_ == kLowest)
        return Algebra::invalid();
    if (b.isConstant() && b.constant_ < 0)
        return floorDivide(a * -1, -b.constant_);
    if (b.isConstant())
        return a.isConstant() ? Dim(floorDivide(a.constant_, b.constant_))
                              : Algebra::divideByPositive(a, b.constant_);

    Index common = std::abs(b.constant_);
    for (const Dim::Term& term : b.terms())
        common = std::gcd(common, term.coefficient);
    if (const auto exact = Algebra::divideExactly(a, floorDivide(b, common)))
        return floorDivide(*exact, common);
    return Algebra::quotient(a, b);
}

Dim min(const Dim& a, const Dim& b) {
    return Dim::Algebra::extreme(Dim::Atom::Kind::Min, a, b);
}

Dim max(const Dim& a, const Dim& b) {
    return Dim::Algebra::extreme(Dim::Atom::Kind::Max, a, b);
}

std::strong_ordering operator<=>(const Dim& a, const Dim& b) {
    const auto order = std::tie(a.valid_, a.constant_) <=> std::tie(b.valid_, b.constant_);
    if (std::is_neq(order) || a.terms_ == b.terms_)
        return order;
    return std::lexicographical_compare_three_way(
        a.terms().begin(), a.terms().end(), b.terms().begin(), b.terms().end(),
        [](const Dim::Term& x, const Dim::Term& y) {
            const auto factors = Dim::Algebra::compareFactors(x, y);
            return std::is_neq(factors) ? factors : x.coefficient <=> y.coefficient;
        });
}

std::string Dim::text() const {
    if (!terms_)
        return valid_ ? std::to_string(constant_) : "?";
    std::string line;
    for (const Term& term : Algebra::allTerms(*this)) {
        std::string number = std::to_string(term.coefficient);
        line += term.coefficient < 0 ? "-" : line.empty() ? "" : "+";
        number.erase(0, term.coefficient < 0 ? 1 : 0);

        std::string factors = number == "1" && !term.factors.empty() ? "" : number;
        const bool alone = term.coefficient == 1 && term.factors.size() == 1;
        for (const auto& atom : term.factors) {
            factors += factors.empty() ? "" : "*";
            factors += atom->kind == Atom::Kind::Quotient && !alone ? "(" + atom->text() + ")"
                                                                    : atom->text();
        }
        line += factors;
    }
    return line;
}

Dim product(std::span<const Dim> dims) {
    return std::accumulate(dims.begin(), dims.end(), Dim(1), std::multiplies());
}

SymbolicShape symbolic(const Shape& shape) {
    return {shape.begin(), shape.end()};
}

std::optional<Shape> concrete(const SymbolicShape& shape) {
    if (!std::ranges::all_of(shape, &Dim::isConstant))
        return std::nullopt;
    return evaluate(shape, {});
}

Shape evaluate(const SymbolicShape& shape, std::span<const Index> symbols) noexcept {
    Shape extents;
    for (const Dim& dim : shape)
        extents.append(dim.evaluate(symbols));
    return extents;
}

Shape largest(const SymbolicShape& shape) {
    Shape extents;
    for (const Dim& dim : shape)
        extents.append(std::max<Index>(dim.bounds().high, 0));
    return extents;
}

std::string toText(const SymbolicShape& shape) {
    std::string line;
    for (const Dim& dim : shape) {
        const bool simple = dim.isConstant() || dim.symbol() != nullptr || !dim.valid();
        line += line.empty() ? "" : "×";
        line += simple ? dim.text() : "(" + dim.text() + ")";
    }
    return shape.empty() ? "scalar" : line;
}

} // namespace arenascope
