#include "engine/compile/compile.h"

#include "engine/compile/backend_choice.h"
#include "engine/compile/backend_list.h"
#include "engine/compile/batching.h"
#include "engine/compile/build_program.h"
#include "engine/compile/cache_plan.h"
#include "engine/core/memory_limit.h"
#include "engine/core/resource_scope.h"
#include "engine/core/stop_scope.h"
#include "engine/core/system.h"
#include "engine/execute/device_session.h"
#include "engine/graph/ops/read_size.h"
#include "engine/load/fitting_sizes.h"

namespace arenascope {
namespace {

constexpr int kMostThreads = 1024;

/// Every back end gets the same rewrite of a fixed batch, so that comparisons are fair. No rewrite
/// can see into a model that is one node, so it is tried on our own graph.
Result<BatchPlan> planForWholeModel(const BackendChoice& choice,
                                    const std::shared_ptr<const Model>& model,
                                    const CompileOptions& options) {
    SizedGraph sized = TRY(lowerFor(choice, model, options));
    const auto plan = [&](SizedGraph& graph) {
        return planBatching(*model, options, [&] { return std::move(graph); }, Grouping::Whole);
    };
    if (sized.batching != Batching::Looped)
        return plan(sized);
    Result<SizedGraph> lowered =
        choice.handsOverWhole(*model) ? lowerForSizes(*model, options) : sized;
    if (!lowered)
        return plan(sized);
    BatchPlan ours = TRY(plan(*lowered));
    if (ours.sized.batching == Batching::Rebatched)
        return ours;
    sized.notices = std::move(ours.sized.notices);
    return BatchPlan{std::move(sized)};
}

Result<BatchPlan> lowerWithBatching(const BackendChoice& choice,
                                    const std::shared_ptr<const Model>& model,
                                    const CompileOptions& options) {
    const auto asWritten = [&] { return lowerFor(choice, model, options); };
    if (TRY(switchOption(options.backendOptions, kStaticShape)).value_or(false)) {
        SizedGraph sized = TRY(asWritten());
        return BatchPlan{std::move(sized)};
    }
    if (choice.takesWholeModels)
        return planForWholeModel(choice, model, options);
    return planBatching(*model, options, asWritten,
                        choice.backends.front()->device() ? Grouping::ForDevice
                                                          : Grouping::PerThread);
}

Status checkMemory(const Program& program, std::size_t limit) {
    const std::size_t needed = program.arena.arenaBytes + program.portBytes;
    if (needed <= limit)
        return {};
    const Index fitting =
        std::min(largestBatchWithin(program, limit), program.maxBatch - program.batchStep);
    if (fitting <= 0 &&
        std::ranges::count(program.steps, ops::ReadSize().signature().name, &StepSummary::op) != 0)
        return overLimit("the arena, inputs and outputs need {}, and the limit is {}; sizes that "
                         "are computed from values are planned at their cap, which {} lowers",
                         bytesToText(needed), bytesToText(limit), Message("--size-cap"));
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

/// A layer's complaint seldom shows which of the inputs' sizes is to blame.
void blameSizes(const Model& model, const CompileOptions& options, Error& error) {
    if (!options.guesses || (error.node.empty() && error.causes.empty()))
        return;
    std::ranges::move(unfitSizes(model, options.shapes), std::back_inserter(error.causes));
    for (const auto& [name, size] : options.guesses->sizes)
        if (!options.shapes.maxDims.contains(name))
            error.causes.push_back({ErrorKind::Invalid, guessNotice(name, size)});
}

Result<Program> compileModel(const std::shared_ptr<const Model>& model, CompileOptions& options,
                             const CompileControl& control) {
    if (options.threads < 0 || options.threads > kMostThreads)
        return invalid("the number of threads must be from 1 to {}", kMostThreads);
    if (options.threads == 0)
        options.threads = defaultThreads();
    const PrepareContext context{options.threads, [&](float done) -> Status {
                                     if (control.progress != nullptr)
                                         *control.progress = done;
                                     return StopScope::stopRequested() ? cancelled() : Status();
                                 }};

    const BackendChoice choice = TRY(chooseBackends(options, context.threads));
    TRY(guessOpenSizes(*model, options));
    BatchPlan plan = TRY(lowerWithBatching(choice, model, options));
    if (SizedGraph& sized = plan.sized; sized.stacksRuns && !options.examples.empty()) {
        if (sized.defaultBatch != sized.batchStep) // The examples have the model's own shapes.
            return unsupported("the batch cannot be opened ({})", sized.notices.back());
        TRY(sized.loopUpTo(sized.batchStep));
    }
    const auto build = [&](SizedGraph sized) -> Result<Program> {
        TRY(planCache(*model, options, *choice.backends.front(), sized));
        return buildProgram(*model, std::move(sized), choice.backends, context);
    };
    Program program = TRY(build(std::move(plan.sized)));
    // Kernels are chosen for the size of a group, and only they tell how large the arena is.
    if (plan.inSmallGroups && !checkMemory(program, MemoryLimit::bytes())) {
        program = {}; // Its weights go before they are packed again.
        program = TRY(build(TRY(plan.inSmallGroups())));
    }
    TRY(checkMemory(program, MemoryLimit::bytes()));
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
    CompileOptions completed = options;
    Result<Program> compiled = compileModel(model, completed, control);
    if (!compiled && compiled.error().kind == ErrorKind::Invalid)
        blameSizes(*model, completed, compiled.error());
    if (StopScope::stopRequested()) // A trial that was cut short can look like any other fault.
        compiled = cancelled();
    Program program = TRY(inFile(model->source, std::move(compiled)));
    program.model = std::move(model);
    return std::make_shared<const Program>(std::move(program));
}

} // namespace arenascope
