#pragma once

#include "engine/execute/program.h"

namespace arenascope {

/// What a report keeps of a Program, which holds the weights.
struct ProgramFacts {
    std::vector<Fallback> fallbacks;
    std::string card; ///< Empty unless it runs on one.
    std::optional<Precision> precision;
    std::optional<double> buildMs;

    static ProgramFacts of(const Program& program);
};

/// For each step, the node that its time is shown on; its other sources were fused into that one.
std::vector<std::optional<SourceId>> ownersOfSteps(const Program& program);

} // namespace arenascope
