#include "engine/measure/sweep.h"

#include "engine/measure/sampling.h"
#include "engine/measure/tolerance.h"
#include "engine/measure/workload.h"

namespace arenascope {
namespace {

constexpr std::string_view kPlainBackend = "cpu-plain";

using Sizes = std::map<std::string, Index>;

std::vector<Sizes> combinationsOf(const DimLists& lists) {
    std::vector<Sizes> combinations(1);
    for (const auto& [name, sizes] : lists)
        for (const Sizes& earlier : std::exchange(combinations, {}))
            for (const Index size : sizes)
                combinations.emplace_back(earlier)[name] = size;
    return combinations;
}

/// Holds points back until a back end has loaded, so that a model that none can load gives one
/// error, and not a copy of it for each point.
class PointCollector {
public:
    PointCollector(SweepResult& result, const std::function<void(const SweepPoint&)>& onPoint)
        : result_(result), onPoint_(onPoint) {}

    void add(SweepPoint point, bool loaded) {
        anyLoaded_ = anyLoaded_ || loaded;
        result_.points.push_back(std::move(point));
        while (anyLoaded_ && onPoint_ && delivered_ < result_.points.size())
            onPoint_(result_.points[delivered_++]);
    }
    bool anyLoaded() const { return anyLoaded_; }

private:
    SweepResult& result_;
    const std::function<void(const SweepPoint&)>& onPoint_;
    bool anyLoaded_ = false;
    std::size_t delivered_ = 0;
};

/// Measures at one combination of dimensions.
class Sweeper {
public:
    Sweeper(const std::shared_ptr<const Model>& model, const SweepOptions& options,
            const MeasureControl& control, Sizes dims)
        : model_(model), options_(options), control_(control), dims_(std::move(dims)) {}

    /// False if it was cancelled.
    bool measureAll(const std::string& backend, PointCollector& points) {
        Result<Workload> workload = load(backend);
        if (workload && control_.onProgram)
            control_.onProgram(workload->program());
        for (const Index batch : options_.batches) {
            SweepPoint point{.backend = backend, .batch = batch, .dims = dims_};
            const Status measured =
                workload ? measure(*workload, point) : Failure(workload.error());
            if (!measured && measured.error().kind == ErrorKind::Cancelled)
                return false;
            if (!measured)
                point.failure = measured.error();
            points.add(std::move(point), workload.has_value());
        }
        return true;
    }

private:
    Result<Workload> load(std::string_view backend, bool asReference = false) const {
        CompileOptions compileOptions = options_.compile;
        if (asReference) // The plain path would refuse to turn it off.
            compileOptions.backendOptions.erase(std::string(kStaticAlloc));
        compileOptions.backend = backend;
        compileOptions.shapes.dims.insert(dims_.begin(), dims_.end());
        return Workload::load(model_, std::move(compileOptions), options_.batches, control_);
    }

    Status measure(Workload& workload, SweepPoint& point) {
        const Program& program = *workload.program();
        point.threads = program.threads;
        const bool runsOnce =
            program.batching == Batching::Looped && point.batch == program.batchStep;
        point.batching = runsOnce ? Batching::Native : program.batching;
        point.fallbacks = program.fallbacks;
        TRY(workload.setBatch(point.batch));
        for (std::size_t i = 0; const Port& input : program.inputs)
            point.shapes.emplace_back(input.name, workload.bindings().inputs()[i++].shape);

        HeapCounter heap;
        const auto timeRun = [&] {
            const HeapMeter meter;
            Result<double> time = workload.timeRun();
            heap.add(meter.use().value_or(HeapUse()));
            return time;
        };
        point.firstMs = TRY(timeRun());
        if (options_.verify && point.backend != kPlainBackend)
            point.relativeError = errorAgainstPlain(workload, point.batch);
        if (point.relativeError)
            point.verified = *point.relativeError <= toleranceFor(*model_);

        const double start = control_.clock();
        while (wantsAnotherSample(point.samplesMs.size(), control_.clock() - start,
                                  options_.minSeconds * 1000))
            point.samplesMs.push_back(TRY(timeRun()));
        if (const std::optional<HeapUse> use = heap.use())
            point.heapCallsPerRun =
                static_cast<double>(use->calls) / static_cast<double>(point.samplesMs.size() + 1);
        point.latency = summarizeLatency(point.samplesMs);
        point.itemsPerSecond = 1000 * static_cast<double>(point.batch) / point.latency.medianMs;
        return {};
    }

    /// Null where the plain path cannot load or run the model.
    std::optional<double> errorAgainstPlain(const Workload& workload, Index batch) {
        if (!plain_)
            plain_.emplace(load(kPlainBackend, true));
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
    Sizes dims_;
    std::optional<Result<Workload>> plain_;
};

} // namespace

Result<SweepResult> sweep(const std::shared_ptr<const Model>& model, const SweepOptions& options,
                          const std::function<void(const SweepPoint&)>& onPoint,
                          const MeasureControl& control) {
    if (options.batches.empty())
        return invalid("there is no batch size to measure");
    SweepResult result{.machine = describeMachine()};
    PointCollector points(result, onPoint);
    const std::vector<std::string> backends =
        options.backends.empty() ? std::vector{options.compile.backend} : options.backends;

    for (const Sizes& dims : combinationsOf(options.dims)) {
        Sweeper sweeper(model, options, control, dims);
        for (const std::string& backend : backends) {
            if (!sweeper.measureAll(backend, points)) {
                result.cancelled = true;
                return result;
            }
        }
    }
    if (!points.anyLoaded())
        return Failure(*result.points.front().failure);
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
