#pragma once

#include "engine/graph/dim.h"
#include "engine/graph/float_formula.h"

#include <atomic>

// What a Dim is made of. Only dim*.cpp include this.

namespace arenascope {

/// What a polynomial cannot see into.
struct Dim::Atom {
    enum class Kind {
        Symbol,
        Quotient,
        TruncatedQuotient,
        Remainder,
        Min,
        Max,
        Broadcast,
        Choice,
        Float
    };

    /// An atom of more atoms than this is a part with a name. It is shown by that name, and worked
    /// out once however often it stands in an expression.
    static constexpr int kLongestUnnamed = 16;
    static constexpr std::size_t kMostNamedParts = 256;

    Kind kind = Kind::Symbol;
    Symbol symbol;
    std::vector<Dim> operands;
    FloatFormula formula;

    Interval bounds;
    int size = 1; ///< In atoms. A named part counts as one.
    int depth = 0;
    bool isLoose = false; ///< As in `Dim::hasLooseBound`.
    std::string name;
    std::vector<const Symbol*> symbols;  ///< Those within it, by id.
    std::vector<const Atom*> namedParts; ///< Those within it.
    /// Atoms that have been found equal share it, so that no part is compared twice.
    mutable std::atomic<std::uint64_t> identity;

    const Dim& left() const { return operands[0]; }
    const Dim& right() const { return operands[1]; }
    bool dependsOn(int symbolId) const;

    std::string text() const;
    /// Equal atoms get the same one.
    std::string makeName() const;
};

struct Dim::Term {
    Index coefficient = 1;
    std::vector<std::shared_ptr<const Atom>> factors; ///< Sorted; a power repeats its atom.
};

struct Dim::Sum {
    std::vector<Term> terms; ///< Each has factors.
    Interval bounds;
    bool isTightened = false;
};

struct Dim::Algebra {
    using AtomPointer = std::shared_ptr<const Atom>;

    static std::strong_ordering compareAtoms(const AtomPointer& a, const AtomPointer& b);
    static bool atomBefore(const AtomPointer& a, const AtomPointer& b);
    /// Highest degree first, which is the order that long division needs.
    static std::strong_ordering compareFactors(const Term& a, const Term& b);

    /// The terms, and the constant as one with no factors.
    static std::vector<Term> allTerms(const Dim& dim);
    /// In order, with like terms added up. Null if one overflows.
    static std::optional<std::vector<Term>> collected(std::vector<Term> terms);
    static int sizeOf(std::span<const Term> terms);
    /// The atom, where `dim` is one atom plus a constant.
    static const Atom* loneAtom(const Dim& dim, Atom::Kind kind);
    /// Whether `whole` is an atom of this kind that has `part` as an operand.
    static bool combines(const Dim& whole, Atom::Kind kind, const Dim& part);

    static Dim invalid();
    static Dim sum(std::vector<Term> terms);
    static std::shared_ptr<Atom> newAtom(Atom::Kind kind);
    static Dim atom(Atom::Kind kind, std::vector<Dim> operands, const FloatFormula& formula = {});
    static Dim divideByPositive(const Dim& a, Index divisor);
    /// Polynomial long division; null if something is left over.
    static std::optional<Dim> divideExactly(Dim rest, const Dim& divisor);
    static Dim extreme(Atom::Kind kind, const Dim& a, const Dim& b);
};

struct Dim::Bounds {
    static Interval ofSum(std::span<const Term> terms);
    /// Null for a formula of floats that has none.
    static std::optional<Interval> ofAtom(const Atom& atom);
    static Index highestBySearch(std::span<const Term> terms);

private:
    /// Narrower ranges for some symbols.
    using Box = std::vector<std::pair<int, Interval>>;

    static Interval termByTerm(std::span<const Term> terms, const Box& box = {});
    static Interval within(const Atom& atom, const Box& box);
    static Interval fromOperands(const Atom& atom, const Box& box);

    static const Term* termToOpen(std::span<const Term> terms);
    static Interval opened(std::span<const Term> terms, int& steps);
};

/// These stop at the limits of Index.
Index saturatingAdd(Index a, Index b);
Index saturatingMultiply(Index a, Index b);
Index saturatingCast(double whole);
/// Division by zero gives zero: it only happens for an empty tensor, which stays empty.
Index safeFloorDivide(Index a, Index b);
Index safeTruncatedDivide(Index a, Index b);

} // namespace arenascope
