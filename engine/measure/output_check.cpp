#include "engine/measure/output_check.h"

#include "engine/core/stop_scope.h"
#include "engine/verify/output_error.h"
#include "engine/verify/random_outputs.h"
#include "engine/verify/tolerance.h"

namespace arenascope {
namespace {

CompileOptions onPlainBackend(CompileOptions options) {
    options.backend = kReferenceBackend;
    options.backendOptions.erase(std::string(kStaticAlloc)); // It cannot turn that off.
    return options;
}

} // namespace

std::optional<Message> OutputCheck::mark(const Workload& workload, const CompileOptions& options,
                                         std::span<const Index> batches, SweepPoint& point) {
    if (options.backend == kReferenceBackend)
        return std::nullopt;
    const std::vector<std::optional<Message>> random = randomOutputs(*model_);
    const auto isRandom = [](const auto& reason) { return reason.has_value(); };
    const auto firstRandom = std::ranges::find_if(random, isRandom);
    std::optional<Message> unchecked = firstRandom != random.end() ? *firstRandom : std::nullopt;
    if (std::ranges::all_of(random, isRandom))
        return unchecked;
    CompileOptions plainOptions = onPlainBackend(options);
    const std::optional<CachePlan>& cache = workload.program()->cache;
    plainOptions.growsCacheInPlace = !cache || cache->growsInPlace; // So that the ports match.
    const auto key =
        std::tuple(options.shapes.dims, std::ranges::max(batches), plainOptions.growsCacheInPlace);
    if (!plain_ || plainKey_ != key) {
        plainKey_ = key;
        plain_.reset();
        plain_.emplace(
            Workload::load(model_, plainOptions, batches, control_, Strategy::Arena, inputs_));
    }
    Result<Workload>& plain = *plain_;
    if (!plain || !plain->setBatch(point.setting.batch) || !plain->runUnwatched())
        return unchecked;

    const double tolerance = toleranceFor(*model_, point.setting.precision);
    double worst = 0;
    for (std::size_t i = 0; i < random.size(); ++i)
        if (!random[i])
            worst = std::max(worst, outputError(model_->graph, model_->graph.outputs[i].name,
                                                workload.bindings().outputs()[i],
                                                plain->bindings().outputs()[i], tolerance));
    const bool agrees = worst <= tolerance || roundingExplains(worst, options, point.setting);
    if (agrees && unchecked)
        return unchecked;
    point.relativeError = worst;
    point.verified = agrees;
    return std::nullopt;
}

bool OutputCheck::roundingExplains(double error, const CompileOptions& options, Setting setting) {
    if (!roundsToIntegers(*model_))
        return false;
    setting.batch = 0;
    auto found = layerChecks_.find(setting);
    if (found == layerChecks_.end())
        found = layerChecks_.emplace(setting, checkLayersAtOwnBatch(options)).first;
    return found->second && found->second->explains(error);
}

Result<LayerCheck> OutputCheck::checkLayersAtOwnBatch(CompileOptions options) const {
    const StopScope stop(control_.stop);
    options.maxBatch.reset();
    options.growsCacheInPlace = false;
    const CompileOptions plainOptions = onPlainBackend(options);
    NamedTensors inputs;
    {
        const Workload plain = TRY(Workload::loadAt(model_, plainOptions, {}, control_, inputs_));
        for (std::size_t i = 0; const Port& input : plain.program()->inputs)
            inputs[input.name] = TRY(Tensor::copyOf(plain.bindings().inputs()[i++]));
    }
    return checkLayers({model_, plainOptions, inputs}, {model_, options, inputs});
}

} // namespace arenascope
