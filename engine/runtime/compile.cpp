#include "engine/runtime/compile.h"

#include "engine/core/memory_limit.h"
#include "engine/core/resource_scope.h"
#include "engine/core/stop_scope.h"
#include "engine/core/system.h"
#include "engine/runtime/backend_choice.h"
#include "engine/runtime/backend_list.h"
#include "engine/runtime/batch_axes.h"
#include "engine/runtime/batching.h"
#include "engine/runtime/build_program.h"
#include "engine/runtime/device_session.h"

namespace arenascope {
namespace {

constexpr int kMostThreads = 1024;

/// Every back end gets the same rewrite of a fixed batch, so that comparisons are fair.
Result<SizedGraph> lowerWithBatching(const BackendChoice& choice,
                                     const std::shared_ptr<const Model>& model,
                                     const CompileOptions& options, Grouping grouping) {
    SizedGraph sized = TRY(lowerFor(choice, model, options));
    if (TRY(switchOption(options.backendOptions, kStaticShape)).value_or(false))
        return sized;
    if (!choice.takesWholeModels)
        return planBatching(*model, options, std::move(sized), grouping);

    // It is handed the model as one node, into which no rewrite can see.
    if (sized.batching == Batching::Looped) {
        if (Result<SizedGraph> lowered = lowerForSizes(*model, options)) {
            SizedGraph ours =
                TRY(planBatching(*model, options, std::move(*lowered), Grouping::Whole));
            if (ours.batching == Batching::Rebatched)
                return ours;
            sized.notices = std::move(ours.notices);
            return sized;
        }
    }
    return planBatching(*model, options, std::move(sized), Grouping::Whole);
}

Status checkMemory(const Program& program, std::size_t limit) {
    const std::size_t needed = program.arena.arenaBytes + program.portBytes;
    if (needed <= limit)
        return {};
    const Index fitting =
        std::min(largestBatchWithin(program, limit), program.maxBatch - program.batchStep);
    if (fitting > 0)
        return overLimit(
            "the arena, inputs and outputs need {} at batch {}, and the limit is {}; a "
            "batch of about {} would fit",
            bytesToText(needed), program.maxBatch, bytesToText(limit), fitting);
    return overLimit("the arena, inputs and outputs need {} at batch {}, and the limit is {}; no "
                     "batch would fit at these sizes",
                     bytesToText(needed), program.maxBatch, bytesToText(limit));
}

Status addSummary(const Backend& first, const CompileOptions& options, Program& program) {
    PreparationSummary summary = TRY(first.summarize());
    program.card = std::move(summary.card);
    program.buildMs = summary.buildMs;
    program.precision = precisionOf(options);
    std::ranges::move(summary.notices, std::back_inserter(program.notices));
    return {};
}

Result<Program> compileModel(const std::shared_ptr<const Model>& model, CompileOptions options,
                             const CompileControl& control) {
    if (options.threads < 0 || options.threads > kMostThreads)
        return invalid("the number of threads must be from 1 to {}", kMostThreads);
    if (options.threads == 0)
        options.threads = defaultThreads();
    if (!options.shapes.batchAxes)
        options.shapes.batchAxes = findBatchAxes(*model);
    const PrepareContext context{options.threads, [&](float done) -> Status {
                                     if (control.progress != nullptr)
                                         *control.progress = done;
                                     return StopScope::stopRequested() ? cancelled() : Status();
                                 }};

    const BackendChoice choice = TRY(chooseBackends(options, context.threads));
    const auto build = [&](Grouping grouping) -> Result<Program> {
        SizedGraph sized = TRY(lowerWithBatching(choice, model, options, grouping));
        if (sized.stacksRuns && !options.examples.empty()) { // They have the model's own shapes.
            if (sized.defaultBatch != sized.batchStep)
                return unsupported("the batch cannot be opened ({})", sized.notices.back().text());
            TRY(sized.loopUpTo(sized.batchStep));
        }
        return buildProgram(*model, std::move(sized), choice.backends, context);
    };
    const auto fits = [](const Program& program) {
        return checkMemory(program, MemoryLimit::bytes());
    };
    Program program =
        TRY(build(choice.backends.front()->device() ? Grouping::ForDevice : Grouping::PerThread));
    if (!fits(program) && program.groupSize > program.preferredGroup) {
        program = {}; // Its weights go before they are packed again.
        program = TRY(build(Grouping::Small));
    }
    TRY(fits(program));
    if (const auto memory = program.device ? program.device->memory() : std::nullopt;
        memory && program.deviceArena.arenaBytes > memory->freeBytes)
        return deviceIsFull(program);
    TRY(addSummary(*choice.backends.front(), options, program));
    TRY(context.report(1));
    return program;
}

} // namespace

Result<std::shared_ptr<const Program>> compile(std::shared_ptr<const Model> model,
                                               const CompileOptions& options,
                                               const CompileControl& control) {
    const ResourceScope scope(model->source, Message("packed weights"));
    const StopScope stop(control.stop);
    const MemoryLimit limit(options.memoryLimit);
    Result<Program> compiled = compileModel(model, options, control);
    if (StopScope::stopRequested()) // A trial that was cut short can look like any other fault.
        compiled = cancelled();
    Program program = TRY(inFile(model->source, std::move(compiled)));
    program.model = std::move(model);
    return std::make_shared<const Program>(std::move(program));
}

} // namespace arenascope
