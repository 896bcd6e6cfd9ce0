#pragma once

#include "engine/core/error.h"
#include "engine/graph/dim.h"

namespace arenascope {

enum class Relation { Equal, EqualOrOne, AtLeast };

/// A condition on sizes that a node needs. One that symbols leave open is checked at each run.
struct Requirement {
    Dim actual;
    Relation relation = Relation::Equal;
    Dim wanted;
    MessageTemplate<2> complaint; ///< Takes `actual`, then `wanted`.

    /// Null while it depends on the symbols' values.
    std::optional<bool> decide() const;
    RunStatus check(std::span<const Index> symbols) const noexcept;
};

} // namespace arenascope
