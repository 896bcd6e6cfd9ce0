#include "engine/graph/dim_terms.h"

#include <charconv>

namespace arenascope {
namespace {

std::string operandText(const Dim& dim) {
    return dim.isConstant() || dim.symbol() != nullptr ? dim.text() : "(" + dim.text() + ")";
}

} // namespace

std::string Dim::Atom::text() const {
    if (!name.empty())
        return name;
    const auto call = [&](const std::string& function) {
        return function + "(" + left().text() + "," + right().text() + ")";
    };
    switch (kind) {
    case Kind::Symbol: return symbol.name;
    case Kind::Quotient: return operandText(left()) + "/" + operandText(right());
    case Kind::TruncatedQuotient:
        return "trunc(" + operandText(left()) + "÷" + operandText(right()) + ")";
    case Kind::Remainder: return call("mod");
    case Kind::Min: return call("min");
    case Kind::Max: return call("max");
    case Kind::Broadcast: return call("broadcast");
    case Kind::Choice:
        return "(" + operands[2].text() + "≥0?" + left().text() + ":" + right().text() + ")";
    case Kind::Float: break;
    }
    std::vector<std::string> texts(operands.size());
    std::ranges::transform(operands, texts.begin(), operandText);
    return formula.text(texts);
}

std::string Dim::Atom::makeName() const {
    std::array<char, 8> digits{};
    const auto hash = static_cast<std::uint32_t>(std::hash<std::string>()(text()));
    std::string made =
        "f" + std::string(digits.data(), std::to_chars(digits.begin(), digits.end(), hash, 16).ptr);
    for (char separator = '('; const Symbol* within : symbols)
        made += std::exchange(separator, ',') + within->name;
    return made + ")";
}

std::string Dim::text() const {
    if (!sum_)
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
