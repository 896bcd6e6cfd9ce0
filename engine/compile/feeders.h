#pragma once

#include "engine/backends/backend.h"
#include "engine/execute/program.h"

namespace arenascope {

/// Finds where values come from, through the steps that placing them has made needless.
class FeederFinder {
public:
    /// Takes the steps as they are before placing.
    FeederFinder(const Graph& graph, std::span<const Step> steps);

    /// Takes the steps that are left.
    void keep(std::span<const Step> steps);
    std::vector<Feeder> feedersOf(std::span<const ValueId> values) const;

private:
    std::string shapeOf(ValueId value) const;

    const Graph& graph_;
    std::vector<std::vector<Feeder>> feeders_; ///< By value.
    std::vector<std::pair<std::vector<ValueId>, std::vector<ValueId>>>
        operands_; ///< Inputs and outputs, by step.
};

} // namespace arenascope
