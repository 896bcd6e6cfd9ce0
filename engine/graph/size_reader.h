#pragma once

#include "engine/graph/graph.h"

namespace arenascope {

class GraphBuilder;

/// Adds a node whose shape depends on values that only a run has, such as a sum of durations. Each
/// such number becomes a symbol up to a cap, which a ReadSize node binds during the run.
class SizeReader {
public:
    explicit SizeReader(std::optional<Index> cap) : cap_(cap) {}

    std::optional<Index> cap() const { return cap_; }

    /// Gives the node's outputs, or null if its sizes cannot be planned in this way.
    Result<std::optional<std::vector<ValueId>>> add(GraphBuilder& builder, const Node& node,
                                                    std::span<const std::string> outputNames);

    /// One element of a tensor, as a size or, if it may be negative, as a change of one.
    struct Source {
        ValueId value = kAbsent;
        Index element = 0;
        bool isSigned = false;
        friend auto operator<=>(const Source&, const Source&) = default;
    };

private:
    std::optional<Index> cap_;
    /// Each is read once, so that the shapes which share it are provably equal.
    std::map<Source, ValueId> read_;
};

} // namespace arenascope
