#include "engine/graph/dim_terms.h"

#include <cmath>

namespace arenascope {

Index saturatingAdd(Index a, Index b) {
    Index sum = 0;
    return __builtin_add_overflow(a, b, &sum) ? (a < 0 ? INT64_MIN : INT64_MAX) : sum;
}

Index saturatingMultiply(Index a, Index b) {
    Index result = 0;
    return __builtin_mul_overflow(a, b, &result) ? ((a < 0) != (b < 0) ? INT64_MIN : INT64_MAX)
                                                 : result;
}

Index saturatingCast(double whole) {
    if (std::abs(whole) < 0x1p63)
        return static_cast<Index>(whole);
    return std::isnan(whole) ? 0 : whole < 0 ? INT64_MIN : INT64_MAX;
}

Index safeFloorDivide(Index a, Index b) {
    return b == 0 || b == -1 ? saturatingMultiply(a, b) : floorDivide(a, b);
}

Index safeTruncatedDivide(Index a, Index b) {
    return b == 0 || b == -1 ? saturatingMultiply(a, b) : a / b;
}

struct Dim::Evaluation {
    /// Those of the outermost named part that have been worked out.
    struct NamedValues {
        std::array<std::pair<const Atom*, Index>, Atom::kMostNamedParts> known;
        std::size_t count = 0;
    };

    std::span<const Index> symbols;
    NamedValues* named = nullptr;

    Index of(const Dim& dim) const noexcept {
        Index total = dim.constant_;
        for (const Term& term : dim.terms()) {
            Index part = term.coefficient;
            for (const auto& atom : term.factors)
                part = saturatingMultiply(part, of(*atom));
            total = saturatingAdd(total, part);
        }
        return total;
    }

    Index of(const Atom& atom) const noexcept {
        if (atom.kind == Atom::Kind::Symbol)
            return symbols[atom.symbol.id];
        if (atom.name.empty())
            return compute(atom);
        return named == nullptr ? ofOutermostPart(atom) : ofInnerPart(atom);
    }

    // Not inlined, or every level of the recursion would have room for the arrays on its stack.
    [[gnu::noinline]] Index ofOutermostPart(const Atom& atom) const noexcept {
        NamedValues values;
        return Evaluation{symbols, &values}.compute(atom);
    }

    Index ofInnerPart(const Atom& atom) const noexcept {
        for (const auto& [part, value] : std::span(named->known).first(named->count))
            if (part == &atom)
                return value;
        const Index value = compute(atom);
        named->known[named->count++] = {&atom, value};
        return value;
    }

    [[gnu::noinline]] Index computeFloat(const Atom& atom) const noexcept {
        std::array<FloatFormula::Range, FloatFormula::kMostSteps / 2> operands;
        for (std::size_t i = 0; i < atom.operands.size(); ++i)
            operands[i].low = operands[i].high = static_cast<double>(of(atom.operands[i]));
        return saturatingCast(atom.formula.evaluate(operands).low);
    }

    Index compute(const Atom& atom) const noexcept {
        if (atom.kind == Atom::Kind::Float)
            return computeFloat(atom);
        if (atom.kind == Atom::Kind::Choice)
            return of(atom.operands[of(atom.operands[2]) >= 0 ? 0 : 1]);
        const Index a = of(atom.left());
        const Index b = of(atom.right());
        switch (atom.kind) {
        case Atom::Kind::Quotient: return safeFloorDivide(a, b);
        case Atom::Kind::TruncatedQuotient: return safeTruncatedDivide(a, b);
        case Atom::Kind::Remainder:
            if (b == 0 || b == -1 || a % b == 0)
                return 0;
            return a % b + ((a < 0) != (b < 0) ? b : 0);
        case Atom::Kind::Min: return std::min(a, b);
        case Atom::Kind::Max: return std::max(a, b);
        default: return a == 1 ? b : a;
        }
    }
};

Index Dim::evaluate(std::span<const Index> symbols) const noexcept {
    return Evaluation{symbols}.of(*this);
}

} // namespace arenascope
