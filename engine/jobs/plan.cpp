#include "engine/jobs/plan.h"

#include "engine/formats/csv/buffer_table.h"
#include "engine/results/sweep_json.h"
#include "engine/tables/figure_text.h"

namespace arenascope {
namespace {

PlannedArena plannedArenaOf(const ArenaPlan& plan) {
    PlannedArena arena{plan.arenaBytes, plan.lowerBoundBytes, plan.noReuseBytes};
    for (const ArenaBuffer& buffer : plan.buffers)
        arena.buffers.push_back(
            {buffer.name, buffer.offset, {buffer.size, buffer.first, buffer.last}});
    return arena;
}

Result<PlannedArena> planTable(const std::string& file, std::optional<std::size_t> memoryLimit) {
    const BufferTable table = TRY(readBufferTable(file));
    const MemoryPlan plan = TRY(planMemory(table.requests, PlanEffort::Thorough));
    if (memoryLimit && plan.arenaBytes > *memoryLimit)
        return overLimit("the arena needs {}, and the limit is {}", exactBytesText(plan.arenaBytes),
                         exactBytesText(*memoryLimit));
    PlannedArena arena{plan.arenaBytes, plan.lowerBoundBytes, plan.noReuseBytes};
    for (std::size_t i = 0; i < table.ids.size(); ++i)
        arena.buffers.push_back({table.ids[i], plan.offsets[i], table.requests[i]});
    return arena;
}

Json arenaJson(const PlannedArena& arena) {
    return {{"arena_bytes", arena.arenaBytes},
            {"lower_bound_bytes", arena.lowerBoundBytes},
            {"no_reuse_bytes", arena.noReuseBytes},
            {"buffers", buffersTable(arena, {}).json()}};
}

} // namespace

Result<PlanReport> perform(const PlanRequest& request, const JobControl& control) {
    const CompileOptions& options = request.model.compile;
    if (const std::string& file = request.bufferTable; !file.empty())
        return PlanReport{.host = TRY(inFile(file, planTable(file, options.memoryLimit)))};
    const auto program =
        TRY(compile(TRY(modelFor(request.model, control)), options, {.stop = control.stop}));
    control.announce(program->notices);
    return PlanReport{program, plannedArenaOf(program->arena),
                      program->device ? std::optional(plannedArenaOf(program->deviceArena))
                                      : std::nullopt};
}

ReportTable buffersTable(const PlannedArena& arena, Message title) {
    TableBuilder<PlannedBuffer> table(arena.buffers);
    table.add("name", std::move(title), &PlannedBuffer::name);
    table.add("offset", Message("Offset"), &PlannedBuffer::offset);
    table.add("size", Message("Bytes"), [](auto& buffer) { return buffer.request.size; });
    table.add("first", Message("First step"), [](auto& buffer) { return buffer.request.first; });
    table.add("last", Message("Last step"), [](auto& buffer) { return buffer.request.last; });
    return table.finish();
}

Json jsonOf(const PlanReport& report) {
    const Program* program = report.program.get();
    Json json = startReport(program != nullptr ? program->model.get() : nullptr);
    if (program != nullptr) {
        json["backend"] = program->backend;
        json["threads"] = program->threads;
        json["max_batch"] = program->maxBatch;
        json["group_size"] = program->groupSize;
        json["steps"] = arrayOf(program->steps, [](const StepSummary& step) {
            return Json{{"name", step.name},
                        {"backend", step.backend},
                        {"kernel", step.kernel},
                        {"precision", precisionJson(step.precision)}};
        });
        json["weight_bytes"] = program->weightBytes;
        json["input_output_bytes"] = program->portBytes;
        const std::optional<CachePlan>& cache = program->cache;
        json["cache"] = cache ? Json{{"tokens", cache->capacity},
                                     {"bytes", cache->bytes},
                                     {"in_place", cache->growsInPlace}}
                              : Json();
        const Device* device = program->device.get();
        json.update(jsonOf(ProgramFacts::of(*program)));
        json.update(cardMemoryJson(device != nullptr ? device->memory() : std::nullopt));
        json["device_arena"] = report.device ? arenaJson(*report.device) : Json();
    }
    json.update(arenaJson(report.host));
    return json;
}

} // namespace arenascope
