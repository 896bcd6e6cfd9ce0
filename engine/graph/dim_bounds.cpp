#include "engine/graph/dim_terms.h"

#include <cmath>
#include <map>
#include <numeric>

namespace arenascope {
namespace {

constexpr Interval kUnbounded{INT64_MIN, INT64_MAX};

Interval overCorners(Interval a, Interval b, Index (*function)(Index, Index)) {
    const auto [low, high] = std::minmax({function(a.low, b.low), function(a.low, b.high),
                                          function(a.high, b.low), function(a.high, b.high)});
    return {low, high};
}

/// An end that has saturated stands for "no bound", and a sum must not undo that.
Interval sumOf(Interval a, Interval b) {
    return {a.low == INT64_MIN || b.low == INT64_MIN ? INT64_MIN : saturatingAdd(a.low, b.low),
            a.high == INT64_MAX || b.high == INT64_MAX ? INT64_MAX : saturatingAdd(a.high, b.high)};
}

Interval lesserOf(Interval a, Interval b) {
    return {std::min(a.low, b.low), std::min(a.high, b.high)};
}

Interval greaterOf(Interval a, Interval b) {
    return {std::max(a.low, b.low), std::max(a.high, b.high)};
}

Interval eitherOf(Interval a, Interval b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

Interval overlapOf(Interval a, Interval b) {
    return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

Interval quotientOf(Interval a, Interval divisor, Index (*divide)(Index, Index)) {
    if (divisor.low < 0)
        return kUnbounded;
    const Interval bounds = overCorners(a, {std::max<Index>(divisor.low, 1), divisor.high}, divide);
    return divisor.low == 0 ? eitherOf(bounds, {0, 0}) : bounds;
}

/// The whole numbers that lie within `bounds` once they are multiplied by `scale`.
Interval unscaled(Interval bounds, Index scale) {
    return {bounds.low == INT64_MIN ? INT64_MIN : -floorDivide(-bounds.low, scale),
            bounds.high == INT64_MAX ? INT64_MAX : floorDivide(bounds.high, scale)};
}

double ratioOfEnds(Interval range) {
    return (static_cast<double>(range.high) + 1) / (static_cast<double>(range.low) + 1);
}

} // namespace

Interval Dim::bounds() const {
    if (!valid_)
        return kUnbounded;
    return sum_ ? sumOf(sum_->bounds, {constant_, constant_}) : Interval{constant_, constant_};
}

bool Dim::hasLooseBound() const {
    const auto isLoose = [](const Term& term) {
        return std::ranges::any_of(term.factors, [](const auto& atom) { return atom->isLoose; });
    };
    return sum_ && !sum_->isTightened && std::ranges::any_of(terms(), isLoose) &&
           !dependsOnAnySize();
}

Dim Dim::tightened() const {
    if (!hasLooseBound())
        return *this;
    Sum narrower = *sum_;
    narrower.bounds.high = std::min(narrower.bounds.high, Bounds::highestBySearch(terms()));
    narrower.isTightened = true;
    Dim dim = *this;
    dim.sum_ = std::make_shared<const Sum>(std::move(narrower));
    return dim;
}

Interval Dim::Bounds::ofSum(std::span<const Term> terms) {
    int steps = 24; // Each minimum that is opened doubles the work.
    return opened(terms, steps);
}

std::optional<Interval> Dim::Bounds::ofAtom(const Atom& atom) {
    const Interval bounds = fromOperands(atom, {});
    if (atom.kind == Atom::Kind::Float && bounds == kUnbounded)
        return std::nullopt;
    return bounds;
}

Interval Dim::Bounds::termByTerm(std::span<const Term> terms, const Box& box) {
    Interval total;
    for (const Term& term : terms) {
        Interval part{term.coefficient, term.coefficient};
        for (const auto& atom : term.factors)
            part = overCorners(part, within(*atom, box), saturatingMultiply);
        total = sumOf(total, part);
    }
    return total;
}

Interval Dim::Bounds::within(const Atom& atom, const Box& box) {
    if (box.empty() || atom.namedParts.size() > 2) // Each could multiply the work.
        return atom.bounds;
    if (atom.kind == Atom::Kind::Symbol)
        return std::ranges::find(box, atom.symbol.id, &Box::value_type::first)->second;
    return overlapOf(atom.bounds, fromOperands(atom, box));
}

Interval Dim::Bounds::fromOperands(const Atom& atom, const Box& box) {
    const auto boundsOf = [&](const Dim& dim) {
        return overlapOf(dim.bounds(),
                         sumOf(termByTerm(dim.terms(), box), {dim.constant_, dim.constant_}));
    };
    if (atom.kind == Atom::Kind::Float) {
        std::vector<FloatFormula::Range> operands;
        for (const Dim& operand : atom.operands) {
            const auto [low, high] = boundsOf(operand);
            operands.push_back({static_cast<double>(low), static_cast<double>(high)});
        }
        const auto [low, high] = atom.formula.evaluate(operands);
        return std::isfinite(high - low) ? Interval{saturatingCast(low), saturatingCast(high)}
                                         : kUnbounded;
    }
    const Interval a = boundsOf(atom.left());
    const Interval b = boundsOf(atom.right());
    switch (atom.kind) {
    case Atom::Kind::Quotient: return quotientOf(a, b, safeFloorDivide);
    case Atom::Kind::TruncatedQuotient: return quotientOf(a, b, safeTruncatedDivide);
    case Atom::Kind::Remainder:
        return {std::min<Index>(b.low, -1) + 1, std::max<Index>(b.high, 1) - 1};
    case Atom::Kind::Min: return lesserOf(a, b);
    case Atom::Kind::Max: return greaterOf(a, b);
    case Atom::Kind::Choice:
        if (const Interval test = boundsOf(atom.operands[2]); test.low >= 0 || test.high < 0)
            return test.low >= 0 ? a : b;
        [[fallthrough]];
    default: return eitherOf(a, b);
    }
}

/// In H · (1333 ÷ max(H, W)), the highest H never meets the lowest divisor. So the ranges of the
/// symbols are cut up, always where the bound is highest, until it is close to a real value.
Index Dim::Bounds::highestBySearch(std::span<const Term> terms) {
    constexpr int kMostCuts = 2048;
    constexpr double kCloseEnough = 1.05;
    std::multimap<Index, std::pair<Index, Box>, std::greater<>> byHighest;
    const auto consider = [&](Box box) {
        const Interval bounds = termByTerm(terms, box);
        byHighest.emplace(bounds.high, std::pair(bounds.low, std::move(box)));
    };
    Box whole;
    for (const Term& term : terms)
        for (const auto& atom : term.factors)
            for (const Symbol* symbol : atom->symbols)
                if (std::ranges::count(whole, symbol->id, &Box::value_type::first) == 0)
                    whole.emplace_back(symbol->id, symbol->range);
    consider(whole);

    for (int cuts = 0; cuts < kMostCuts; ++cuts) {
        const Index high = byHighest.begin()->first;
        auto [low, box] = byHighest.begin()->second;
        Interval& widest = std::ranges::max_element(box, {}, [](const auto& entry) {
                               return ratioOfEnds(entry.second);
                           })->second;
        const Interval range = widest;
        if (range.low >= range.high ||
            static_cast<double>(high) <= kCloseEnough * static_cast<double>(low))
            break;
        byHighest.erase(byHighest.begin());
        const double middle = static_cast<double>(range.low) * std::sqrt(ratioOfEnds(range));
        widest.high = std::clamp(saturatingCast(middle), range.low, range.high - 1);
        consider(box);
        widest = {widest.high + 1, range.high};
        consider(box);
    }
    return byHighest.begin()->first;
}

/// The deepest lone atom that may cancel against another term; null if there is none.
const Dim::Term* Dim::Bounds::termToOpen(std::span<const Term> terms) {
    using Kind = Atom::Kind;
    const auto sharesASymbol = [&](const Term& term) {
        for (const Term& other : terms)
            for (const auto& factor : other.factors)
                for (const Symbol* symbol : factor->symbols)
                    if (&other != &term && term.factors[0]->dependsOn(symbol->id))
                        return true;
        return false;
    };
    const Term* deepest = nullptr;
    for (const Term& term : terms) {
        if (term.factors.size() != 1)
            continue;
        const Atom& atom = *term.factors[0];
        const bool opens = atom.kind == Kind::Quotient || atom.kind == Kind::TruncatedQuotient
                               ? atom.right().constant() > 0
                               : atom.kind == Kind::Choice || atom.kind == Kind::Min ||
                                     atom.kind == Kind::Max || atom.kind == Kind::Broadcast;
        if (opens && (deepest == nullptr || atom.depth > deepest->factors[0]->depth) &&
            sharesASymbol(term))
            deepest = &term;
    }
    return deepest;
}

/// Term by term, H − 2·(H/2) could be anything. With H/2 written as (H − remainder) ÷ 2, and a
/// minimum as either of its operands, the symbols cancel.
Interval Dim::Bounds::opened(std::span<const Term> terms, int& steps) {
    const Interval plain = termByTerm(terms);
    const Term* const chosen = steps-- > 0 ? termToOpen(terms) : nullptr;
    if (chosen == nullptr || chosen->coefficient == INT64_MIN)
        return plain;
    const Atom& atom = *chosen->factors[0];

    // Of the other terms times `scale`, plus `inner` times `coefficient`.
    const auto replacedBy = [&](const Dim& inner, Index coefficient, Index scale) {
        std::vector<Term> replaced = Algebra::allTerms(inner);
        bool overflows = false;
        for (Term& term : replaced)
            overflows |= __builtin_mul_overflow(term.coefficient, coefficient, &term.coefficient);
        for (const Term& term : terms)
            if (&term != chosen)
                overflows |= __builtin_mul_overflow(term.coefficient, scale,
                                                    &replaced.emplace_back(term).coefficient);
        const auto merged = Algebra::collected(std::move(replaced));
        return merged && !overflows ? opened(*merged, steps) : kUnbounded;
    };
    const Index coefficient = chosen->coefficient;
    if (atom.kind == Atom::Kind::Quotient || atom.kind == Atom::Kind::TruncatedQuotient) {
        const Index divisor = *atom.right().constant();
        const Index common = std::gcd(coefficient, divisor);
        const Interval remainder{atom.kind == Atom::Kind::Quotient ? 0 : 1 - divisor, divisor - 1};
        const Index factor = coefficient / common;
        const Interval scaled =
            sumOf(replacedBy(atom.left(), factor, divisor / common),
                  overCorners(remainder, {-factor, -factor}, saturatingMultiply));
        return overlapOf(plain, unscaled(scaled, divisor / common));
    }
    const Interval a = replacedBy(atom.left(), coefficient, 1);
    const Interval b = replacedBy(atom.right(), coefficient, 1);
    if (atom.kind == Atom::Kind::Broadcast || atom.kind == Atom::Kind::Choice)
        return overlapOf(plain, eitherOf(a, b));
    const bool least = (atom.kind == Atom::Kind::Min) == (coefficient > 0);
    return overlapOf(plain, least ? lesserOf(a, b) : greaterOf(a, b));
}

} // namespace arenascope
