#include "engine/jobs/capacity/crews.h"

#include "engine/compile/backend_list.h"
#include "engine/core/system.h"
#include "engine/execute/bindings.h"
#include "engine/execute/seeded_inputs.h"
#ifdef ARENASCOPE_VISION
#include "engine/jobs/frames/frame_duty.h"
#endif

namespace arenascope {
namespace {

Result<Server> seededServer(const std::shared_ptr<const Program>& program,
                            const std::stop_token& stop) {
    const std::shared_ptr<Executor> executor = TRY(Executor::create(program));
    const auto bindings = std::make_shared<Bindings>(TRY(Bindings::create(program)));
    const bool hasBatch = program->batching != Batching::None;
    if (hasBatch)
        TRY(bindings->setBatch(program->maxBatch));
    seedInputs(*bindings);
    return [=](Index frames) -> Result<StageMs> {
        const double start = steadyMilliseconds();
        if (hasBatch)
            TRY(bindings->setBatch(roundUp(frames, program->batchStep)));
        TRY(bindings->runOn(*executor, {stop}));
        return StageMs{.model = steadyMilliseconds() - start};
    };
}

Result<Crew> loadCrew(const std::shared_ptr<const Model>& model, const CompileOptions& options,
                      int workers, const Duty& duty, const JobControl& control) {
    // Another runtime's threads belong to its session, so there each worker needs its own.
    const auto backend = backendRegistry().find(options.backend);
    const bool sharesWeights = backend && !backend->takesWholeModels;
    Crew crew;
    std::shared_ptr<const Program> program;
    for (std::size_t lastBytes = 0; std::ssize(crew.workers) < workers;) {
        if (crew.workers.size() > 1 && availableMemory() < 2 * lastBytes)
            return overLimit("there is memory for only {} workers", crew.workers.size());
        const std::size_t before = residentMemory();
        if (!program || !sharesWeights)
            program = TRY(compile(model, options, {.stop = control.stop}));
        if (options.maxBatch && program->batching != Batching::Native &&
            program->batching != Batching::Rebatched)
            return unsupported("the model takes no larger batch at once");
        crew.workers.push_back(TRY(duty.makeServer(program, options)));
        lastBytes = std::max(residentMemory(), before) - before;
    }
    control.announce(program->notices);
    crew.largestBatch = program->maxBatch;
    if (sharesWeights && program->fallbacks.empty())
        crew.bytes =
            program->weightBytes + workers * (program->arena.arenaBytes + program->portBytes);
    return crew;
}

} // namespace

Result<Duty> dutyOf([[maybe_unused]] const CapacityRequest& request, const JobControl& control) {
#ifdef ARENASCOPE_VISION
    if (!request.source.empty())
        return frameDuty(request.source, request.recipe, control);
#endif
    return Duty{.makeServer = [&control](const auto& program, const CompileOptions&) {
        return seededServer(program, control.stop);
    }};
}

decltype(Deployment::load) crewLoaderFor(std::shared_ptr<const Model> model, CompileOptions options,
                                         Duty duty, const JobControl& control) {
    return [model = std::move(model), options = std::move(options), duty = std::move(duty),
            &control](int workers, int threads, Index largestBatch) -> Result<Crew> {
        CompileOptions own = options;
        own.threads = threads;
        own.maxBatch = largestBatch > 1 ? std::optional(largestBatch) : std::nullopt;
        if (duty.chooseSizes)
            own.shapes = TRY(duty.chooseSizes(*model, own.shapes));
        return loadCrew(model, own, workers, duty, control);
    };
}

} // namespace arenascope
