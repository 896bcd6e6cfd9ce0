#include "engine/execute/program_facts.h"

#include <unordered_set>

namespace arenascope {

ProgramFacts ProgramFacts::of(const Program& program) {
    return {program.fallbacks, program.card, program.precision, program.buildMs};
}

std::vector<std::optional<SourceId>> ownersOfSteps(const Program& program) {
    std::unordered_set<SourceId> fused;
    for (const Decision& decision : program.decisions)
        fused.insert(decision.node);
    std::vector<std::optional<SourceId>> owners;
    owners.reserve(program.steps.size());
    for (const StepSummary& step : program.steps) {
        const auto own =
            std::ranges::find_if(step.sources, [&](SourceId id) { return !fused.contains(id); });
        owners.push_back(step.sources.empty()        ? std::nullopt
                         : own == step.sources.end() ? std::optional(step.sources.front())
                                                     : *own);
    }
    return owners;
}

} // namespace arenascope
