#include "engine/graph/requirement.h"

namespace arenascope {

std::optional<bool> Requirement::decide() const {
    const Interval gap = (actual - wanted).bounds();
    if (relation == Relation::AtLeast)
        return gap.low >= 0 ? true : gap.high < 0 ? std::optional(false) : std::nullopt;

    const Interval range = actual.bounds();
    const bool oneWillDo = relation == Relation::EqualOrOne;
    if (gap == Interval{0, 0} || (oneWillDo && range == Interval{1, 1}))
        return true;
    const bool canBeEqual = gap.low <= 0 && gap.high >= 0;
    const bool canBeOne = range.low <= 1 && range.high >= 1;
    return canBeEqual || (oneWillDo && canBeOne) ? std::nullopt : std::optional(false);
}

RunStatus Requirement::check(std::span<const Index> symbols) const noexcept {
    const Index is = actual.evaluate(symbols);
    const Index should = wanted.evaluate(symbols);
    if (is == should || (relation == Relation::AtLeast && is > should) ||
        (relation == Relation::EqualOrOne && is == 1))
        return {};
    return runFailure(complaint, is, should);
}

} // namespace arenascope
