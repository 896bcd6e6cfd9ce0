#include "engine/jobs/plan.h"

#include "app/cli/printing.h"

#include <fmt/format.h>

namespace arenascope::cli {
namespace {

std::string excessText(const PlannedArena& arena) {
    if (arena.arenaBytes == arena.lowerBoundBytes)
        return "at the lower bound";
    const auto excess = static_cast<double>(arena.arenaBytes - arena.lowerBoundBytes);
    return fmt::format("{:.1f}% above the lower bound",
                       100 * excess / static_cast<double>(arena.lowerBoundBytes));
}

void addArena(FactSheet& facts, const std::string& name, const PlannedArena& arena) {
    facts.add(name, exactBytesText(arena.arenaBytes) + ", " + excessText(arena));
    facts.add("Lower bound", exactBytesText(arena.lowerBoundBytes));
    facts.add("Without reuse", exactBytesText(arena.noReuseBytes));
}

std::string planText(const PlanReport& report) {
    const auto& [program, host, device] = report;
    FactSheet facts;
    std::string buffers;
    if (program) {
        facts.add("Model", modelTitle(*program->model));
        facts.add("Planned for", fmt::format("batch {} on {}, {} steps", program->maxBatch,
                                             program->backend, program->steps.size()));
        addCardFacts(facts, ProgramFacts::of(*program));
    }
    if (device) {
        addCardMemory(facts, program->device->memory());
        addArena(facts, "Device arena", *device);
        buffers = '\n' + tableText(buffersTable(*device, Message("Buffer on the card")));
    }
    if (!device || !host.buffers.empty()) {
        addArena(facts, device ? "Host arena" : "Arena", host);
        buffers += '\n' + tableText(buffersTable(host, Message("Buffer")));
    }
    if (program) {
        facts.add("Weights", exactBytesText(program->weightBytes));
        facts.add("Inputs and outputs", exactBytesText(program->portBytes));
        if (const auto& cache = program->cache)
            facts.add("Cache, among them",
                      fmt::format("{}, for {} tokens, {}", exactBytesText(cache->bytes),
                                  cache->capacity,
                                  cache->growsInPlace ? "growing in place" : "copied at each run"));
    }
    return facts.text() + buffers;
}

} // namespace

Result<ExitStatus> execute(const PlanRequest& request, Output output) {
    printReport(TRY(perform(request, printingNotices())), output, planText);
    return ExitStatus::Done;
}

} // namespace arenascope::cli
