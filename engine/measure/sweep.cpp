#include "engine/measure/sweep.h"

#include "engine/measure/sampling.h"
#include "engine/measure/tolerance.h"
#include "engine/measure/workload.h"

namespace arenascope {
namespace {

constexpr std::string_view kPlainBackend = "cpu-plain";

class Sweeper {
public:
    Sweeper(const std::shared_ptr<const Model>& model, const SweepOptions& options,
            const MeasureControl& control)
        : model_(model), options_(options), control_(control) {}

    Result<Workload> load(std::string_view backend) const {
        CompileOptions compileOptions = options_.compile;
        compileOptions.backend = backend;
        return Workload::load(model_, std::move(compileOptions), options_.batches, control_);
    }

    Status measure(Workload& workload, SweepPoint& point) {
        point.threads = workload.program()->threads;
        point.batching = workload.program()->batching;
        TRY(workload.setBatch(point.batch));
        for (std::size_t i = 0; const Port& input : workload.program()->inputs)
            point.shapes.emplace_back(input.name, workload.bindings().inputs()[i++].shape);

        point.firstMs = TRY(workload.timeRun());
        if (options_.verify && point.backend != kPlainBackend)
            point.relativeError = errorAgainstPlain(workload, point.batch);
        if (point.relativeError)
            point.verified = *point.relativeError <= toleranceFor(*model_);

        const double start = control_.clock();
        while (wantsAnotherSample(point.samplesMs.size(), control_.clock() - start,
                                  options_.minSeconds * 1000))
            point.samplesMs.push_back(TRY(workload.timeRun()));
        point.latency = summarizeLatency(point.samplesMs);
        point.itemsPerSecond = 1000 * static_cast<double>(point.batch) / point.latency.medianMs;
        return {};
    }

private:
    /// Null where the plain path cannot load or run the model.
    std::optional<double> errorAgainstPlain(const Workload& workload, Index batch) {
        if (!plain_)
            plain_.emplace(load(kPlainBackend));
        Result<Workload>& plain = *plain_;
        if (!plain || !plain->setBatch(batch) || !plain->runUnwatched())
            return std::nullopt;
        double worst = 0;
        for (std::size_t i = 0; const TensorView& expected : plain->bindings().outputs())
            worst = std::max(worst, relativeError(workload.bindings().outputs()[i++], expected));
        return worst;
    }

    const std::shared_ptr<const Model>& model_;
    const SweepOptions& options_;
    const MeasureControl& control_;
    std::optional<Result<Workload>> plain_;
};

} // namespace

Result<SweepResult> sweep(const std::shared_ptr<const Model>& model, const SweepOptions& options,
                          const std::function<void(const SweepPoint&)>& onPoint,
                          const MeasureControl& control) {
    SweepResult result{.machine = describeMachine()};
    Sweeper sweeper(model, options, control);
    const std::vector<std::string> backends =
        options.backends.empty() ? std::vector{options.compile.backend} : options.backends;

    // Points are held back until a back end has loaded, so that a model that none can load gives
    // one error, and not a copy of it for each point.
    bool anyLoaded = false;
    std::size_t delivered = 0;
    std::optional<Error> firstRefusal;
    for (const std::string& backend : backends) {
        Result<Workload> workload = sweeper.load(backend);
        anyLoaded = anyLoaded || workload;
        if (!workload && !firstRefusal)
            firstRefusal = workload.error();
        if (workload && control.onProgram)
            control.onProgram(workload->program());

        for (const Index batch : options.batches) {
            SweepPoint point{.backend = backend, .batch = batch};
            const Status measured =
                workload ? sweeper.measure(*workload, point) : Failure(workload.error());
            if (!measured && measured.error().kind == ErrorKind::Cancelled) {
                result.cancelled = true;
                return result;
            }
            if (!measured)
                point.failure = measured.error();
            result.points.push_back(std::move(point));
            while (anyLoaded && onPoint && delivered < result.points.size())
                onPoint(result.points[delivered++]);
        }
    }
    if (!anyLoaded)
        return Failure(std::move(*firstRefusal));
    return result;
}

const SweepPoint* highestThroughput(std::span<const SweepPoint> points) {
    const SweepPoint* best = nullptr;
    for (const SweepPoint& point : points)
        if (!point.failure && !point.differs() &&
            (best == nullptr || point.itemsPerSecond > best->itemsPerSecond))
            best = &point;
    return best;
}

} // namespace arenascope
