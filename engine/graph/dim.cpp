#include "engine/graph/dim_terms.h"

#include <limits>
#include <numeric>

namespace arenascope {
namespace {

/// Real shapes need a few dozen atoms. Without a cap, a chain of nodes could double them each time.
constexpr int kMostAtoms = 2000;
constexpr Index kLowest = std::numeric_limits<Index>::min();

bool neverAbove(const Dim& a, const Dim& b) {
    return a.bounds().high <= b.bounds().low || (b - a).bounds().low >= 0;
}

template <class T, class Projection>
void sortDistinct(std::vector<T>& values, Projection key) {
    std::ranges::sort(values, {}, key);
    values.erase(std::ranges::unique(values, {}, key).begin(), values.end());
}

} // namespace

bool Dim::Atom::dependsOn(int symbolId) const {
    return std::ranges::binary_search(symbols, symbolId, {}, &Symbol::id);
}

std::strong_ordering Dim::Algebra::compareAtoms(const AtomPointer& a, const AtomPointer& b) {
    if (a->identity == b->identity)
        return std::strong_ordering::equal;
    const auto order = std::tie(a->kind, a->symbol.id, a->operands, a->formula) <=>
                       std::tie(b->kind, b->symbol.id, b->operands, b->formula);
    if (std::is_eq(order))
        a->identity = b->identity = std::min<std::uint64_t>(a->identity, b->identity);
    return order;
}

bool Dim::Algebra::atomBefore(const AtomPointer& a, const AtomPointer& b) {
    return std::is_lt(compareAtoms(a, b));
}

std::strong_ordering Dim::Algebra::compareFactors(const Term& a, const Term& b) {
    if (a.factors.size() != b.factors.size())
        return b.factors.size() <=> a.factors.size();
    return std::lexicographical_compare_three_way(a.factors.begin(), a.factors.end(),
                                                  b.factors.begin(), b.factors.end(), compareAtoms);
}

std::vector<Dim::Term> Dim::Algebra::allTerms(const Dim& dim) {
    std::vector<Term> terms(dim.terms().begin(), dim.terms().end());
    if (dim.constant_ != 0)
        terms.push_back({dim.constant_, {}});
    return terms;
}

std::optional<std::vector<Dim::Term>> Dim::Algebra::collected(std::vector<Term> terms) {
    std::ranges::sort(
        terms, [](const Term& a, const Term& b) { return std::is_lt(compareFactors(a, b)); });
    std::vector<Term> merged;
    for (Term& term : terms) {
        if (merged.empty() || std::is_neq(compareFactors(merged.back(), term)))
            merged.push_back(std::move(term));
        else if (Index& total = merged.back().coefficient;
                 __builtin_add_overflow(total, term.coefficient, &total))
            return std::nullopt;
    }
    std::erase_if(merged, [](const Term& term) { return term.coefficient == 0; });
    return merged;
}

int Dim::Algebra::sizeOf(std::span<const Term> terms) {
    int size = 0;
    for (const Term& term : terms)
        for (const AtomPointer& factor : term.factors)
            size += factor->size;
    return size;
}

const Dim::Atom* Dim::Algebra::loneAtom(const Dim& dim, Atom::Kind kind) {
    const std::span<const Term> terms = dim.terms();
    const bool lone =
        terms.size() == 1 && terms[0].coefficient == 1 && terms[0].factors.size() == 1;
    return lone && terms[0].factors[0]->kind == kind ? terms[0].factors[0].get() : nullptr;
}

bool Dim::Algebra::combines(const Dim& whole, Atom::Kind kind, const Dim& part) {
    const Atom* lone = whole.constant_ == 0 ? loneAtom(whole, kind) : nullptr;
    return lone != nullptr && std::ranges::count(lone->operands, part) != 0;
}

Dim Dim::Algebra::invalid() {
    Dim dim;
    dim.valid_ = false;
    return dim;
}

Dim Dim::Algebra::sum(std::vector<Term> terms) {
    std::optional<std::vector<Term>> merged = collected(std::move(terms));
    if (!merged)
        return invalid();
    Dim dim;
    if (!merged->empty() && merged->back().factors.empty()) {
        dim.constant_ = merged->back().coefficient;
        merged->pop_back();
    }
    if (sizeOf(*merged) > kMostAtoms ||
        std::ranges::count(*merged, kLowest, &Term::coefficient) != 0)
        return invalid();
    if (!merged->empty()) {
        const Interval bounds = Bounds::ofSum(*merged);
        dim.sum_ = std::make_shared<const Sum>(Sum{std::move(*merged), bounds});
    }
    return dim;
}

std::shared_ptr<Dim::Atom> Dim::Algebra::newAtom(Atom::Kind kind) {
    static std::atomic<std::uint64_t> made;
    auto created = std::make_shared<Atom>();
    created->kind = kind;
    created->identity = made++;
    return created;
}

Dim Dim::Algebra::atom(Atom::Kind kind, std::vector<Dim> operands, const FloatFormula& formula) {
    if (!std::ranges::all_of(operands, &Dim::valid))
        return invalid();
    const std::shared_ptr<Atom> made = newAtom(kind);
    made->operands = std::move(operands);
    made->formula = formula;
    made->isLoose = kind == Atom::Kind::Float || kind == Atom::Kind::Choice ||
                    ((kind == Atom::Kind::Quotient || kind == Atom::Kind::TruncatedQuotient) &&
                     !made->right().isConstant());
    for (const Dim& operand : made->operands) {
        for (const Term& term : operand.terms()) {
            for (const AtomPointer& inner : term.factors) {
                made->size += inner->size;
                made->isLoose |= inner->isLoose;
                made->depth = std::max(made->depth, inner->depth + 1);
                std::ranges::copy(inner->symbols, std::back_inserter(made->symbols));
                std::ranges::copy(inner->namedParts, std::back_inserter(made->namedParts));
            }
        }
    }
    sortDistinct(made->symbols, &Symbol::id);
    sortDistinct(made->namedParts, std::identity());
    if (made->size > Atom::kLongestUnnamed) {
        made->name = made->makeName();
        made->size = 1;
        made->namedParts.push_back(made.get());
    }

    const std::optional<Interval> bounds = Bounds::ofAtom(*made);
    if (!bounds || made->namedParts.size() > Atom::kMostNamedParts || made->depth > kMostAtoms / 2)
        return invalid();
    if (bounds->low == bounds->high)
        return bounds->low;
    made->bounds = *bounds;
    return sum({{1, {made}}});
}

Dim Dim::Algebra::divideByPositive(const Dim& a, Index divisor) {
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

    // So that padding by (7 − H % 7) % 7 and by 7·ceil(H / 7) − H come out alike.
    if (fraction.sum_ && fraction.terms().front().coefficient < 0)
        return sum(std::move(whole)) - ceilDivide(fraction * -1, divisor);
    // (x/d + c)/e is (x + c·d)/(d·e), which keeps a chain of strides one level deep.
    const Atom* inner = loneAtom(fraction, Atom::Kind::Quotient);
    if (inner != nullptr && inner->right().isConstant())
        return sum(std::move(whole)) +
               floorDivide(inner->left() + inner->right() * fraction.constant_,
                           inner->right() * divisor);
    return sum(std::move(whole)) + atom(Atom::Kind::Quotient, {fraction, divisor});
}

std::optional<Dim> Dim::Algebra::divideExactly(Dim rest, const Dim& divisor) {
    const Term lead = divisor.terms().front();
    Dim result;
    for (int steps = 0; rest != 0; ++steps) {
        if (!rest.sum_ || steps == kMostAtoms)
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

Dim Dim::Algebra::extreme(Atom::Kind kind, const Dim& a, const Dim& b) {
    if (!a.valid_ || !b.valid_)
        return invalid();
    for (const auto& [x, y] : {std::tie(a, b), std::tie(b, a)})
        if ((kind == Atom::Kind::Min ? neverAbove(x, y) : neverAbove(y, x)) || combines(x, kind, y))
            return x;
    return atom(kind, {std::min(a, b), std::max(a, b)});
}

Dim::Dim(Symbol symbol) {
    const std::shared_ptr<Atom> atom = Algebra::newAtom(Atom::Kind::Symbol);
    atom->bounds = symbol.range;
    atom->symbol = std::move(symbol);
    atom->symbols = {&atom->symbol};
    *this = Algebra::sum({{1, {atom}}});
}

Dim::Dim(const FloatFormula& formula, std::vector<Dim> operands)
    : Dim(formula.steps() > FloatFormula::kMostSteps
              ? Algebra::invalid()
              : Algebra::atom(Atom::Kind::Float, std::move(operands), formula)) {}

std::span<const Dim::Term> Dim::terms() const {
    return sum_ ? std::span(sum_->terms) : std::span<const Term>();
}

std::optional<Index> Dim::constant() const {
    return isConstant() ? std::optional(constant_) : std::nullopt;
}

const Symbol* Dim::symbol() const {
    const Atom* atom = constant_ == 0 ? Algebra::loneAtom(*this, Atom::Kind::Symbol) : nullptr;
    return atom != nullptr ? &atom->symbol : nullptr;
}

bool Dim::dependsOn(int symbolId) const {
    return std::ranges::any_of(terms(), [&](const Term& term) {
        return std::ranges::any_of(term.factors,
                                   [&](const auto& atom) { return atom->dependsOn(symbolId); });
    });
}

bool Dim::dependsOnAnySize() const {
    return std::ranges::any_of(terms(), [](const Term& term) {
        return std::ranges::any_of(term.factors, [](const auto& atom) {
            return std::ranges::any_of(atom->symbols, &Symbol::isAnySize);
        });
    });
}

Dim operator+(const Dim& a, const Dim& b) {
    if (!a.valid_ || !b.valid_)
        return Dim::Algebra::invalid();
    if (!b.sum_) {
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
    if (Index result = 0; !a.sum_ && !b.sum_)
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
    return Algebra::atom(Dim::Atom::Kind::Quotient, {a, b});
}

Dim truncatedDivide(const Dim& a, const Dim& b) {
    if (b.bounds().high < 0)
        return truncatedDivide(a * -1, b * -1);
    Dim down = floorDivide(a, b);
    if (!down.valid() || down * b == a || (a.bounds().low >= 0 && b.bounds().low >= 0))
        return down;
    if (a.bounds().high <= 0 && b.bounds().low >= 0)
        return floorDivide(a * -1, b) * -1;
    return Dim::Algebra::atom(Dim::Atom::Kind::TruncatedQuotient, {a, b});
}

Dim modulo(const Dim& a, const Dim& b) {
    const Dim rest = a - floorDivide(a, b) * b;
    return b.isConstant() || rest == 0 ? rest
                                       : Dim::Algebra::atom(Dim::Atom::Kind::Remainder, {a, b});
}

Dim min(const Dim& a, const Dim& b) {
    return Dim::Algebra::extreme(Dim::Atom::Kind::Min, a, b);
}

Dim max(const Dim& a, const Dim& b) {
    return Dim::Algebra::extreme(Dim::Atom::Kind::Max, a, b);
}

Dim choose(const Dim& test, const Dim& a, const Dim& b) {
    if (test.bounds().low >= 0 || a == b)
        return a;
    return test.bounds().high < 0 ? b : Dim::Algebra::atom(Dim::Atom::Kind::Choice, {a, b, test});
}

Dim broadcastExtent(const Dim& a, const Dim& b) {
    constexpr auto kBroadcast = Dim::Atom::Kind::Broadcast;
    const auto neverOne = [](const Dim& dim) {
        return dim.bounds().low > 1 || dim.bounds().high < 1;
    };
    if (a == 1 || (b != 1 && b.isConstant()))
        return b;
    if (b == 1 || a == b || neverOne(a) || Dim::Algebra::combines(a, kBroadcast, b))
        return a;
    if (neverOne(b) || Dim::Algebra::combines(b, kBroadcast, a))
        return b;
    // Against 1, an extent of 0 wins too.
    if (a.bounds().low > 0 && b.bounds().low > 0)
        return max(a, b);
    return Dim::Algebra::atom(kBroadcast, {std::min(a, b), std::max(a, b)});
}

std::strong_ordering operator<=>(const Dim& a, const Dim& b) {
    const auto order = std::tie(a.valid_, a.constant_) <=> std::tie(b.valid_, b.constant_);
    if (std::is_neq(order) || a.sum_ == b.sum_)
        return order;
    return std::lexicographical_compare_three_way(
        a.terms().begin(), a.terms().end(), b.terms().begin(), b.terms().end(),
        [](const Dim::Term& x, const Dim::Term& y) {
            const auto factors = Dim::Algebra::compareFactors(x, y);
            return std::is_neq(factors) ? factors : x.coefficient <=> y.coefficient;
        });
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

} // namespace arenascope
