#pragma once

#include "engine/insight/outline/roles.h"

namespace arenascope {

/// A graph's nodes in the order that keeps each block together: every node comes just before its
/// first reader, and of two branches the one with more layers comes first.
class MainPath {
public:
    /// A node that an overview shows.
    struct Step {
        SourceId id = 0;
        Role role = Role::Other;
        int end = 0; ///< Its position in `order`, and one more.
        /// Whether it follows from the first layer. A mask or a table of positions does not.
        bool isOnTrunk = false;
        std::vector<int> feeders; ///< The steps on the trunk that it reads from.
    };

    MainPath(const Inspection& inspection, const Connections& connections,
             const Carriers& carriers);

    /// Where a step begins in `order`, with the hidden nodes before it. It may be the one past the
    /// last.
    int positionOf(int step) const;
    /// For a step where paths meet, the last one that they all come from. Null if it is far away.
    std::optional<int> forkOf(int join) const;

    std::vector<SourceId> order; ///< With the hidden ones.
    std::vector<Step> steps;
};

} // namespace arenascope
