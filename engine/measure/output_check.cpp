#include "engine/measure/output_check.h"

#include "engine/core/stop_scope.h"
#include "engine/verify/instability.h"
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

Result<std::vector<Tensor>> copiesOf(std::span<const TensorView> views) {
    std::vector<Tensor> copies;
    for (const TensorView& view : views)
        copies.push_back(TRY(Tensor::copyOf(view)));
    return copies;
}

/// How far each output of the last run moves when the inputs are nudged.
Result<std::vector<double>> driftsOf(Workload& workload) {
    const Bindings& bindings = workload.bindings();
    const std::vector<Tensor> inputs = TRY(copiesOf(bindings.inputs()));
    const std::vector<Tensor> outputs = TRY(copiesOf(bindings.outputs()));
    std::ranges::for_each(bindings.inputs(), nudge);
    const Status ran = workload.runUnwatched();
    for (std::size_t i = 0; i < inputs.size(); ++i)
        std::copy_n(inputs[i].raw(), inputs[i].bytes(), bindings.inputs()[i].raw());
    TRY(ran);
    std::vector<double> drifts(outputs.size());
    for (std::size_t i = 0; i < drifts.size(); ++i)
        drifts[i] = relativeError(bindings.outputs()[i], outputs[i]);
    return drifts;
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
    const std::vector<DeclaredTensor>& outputs = model_->graph.outputs;
    std::vector<double> errors(outputs.size());
    for (std::size_t i = 0; i < errors.size(); ++i)
        if (!random[i])
            errors[i] =
                outputError(model_->graph, outputs[i].name, workload.bindings().outputs()[i],
                            plain->bindings().outputs()[i], tolerance);
    if (std::ranges::max(errors) > tolerance && !roundsToIntegers(*model_)) {
        const Result<std::vector<double>> drifts = driftsOf(*plain);
        for (std::size_t i = 0; drifts && i < errors.size(); ++i) {
            if (auto why = whyUnstable(outputs[i].name, errors[i], (*drifts)[i], tolerance)) {
                unchecked = std::move(why);
                errors[i] = 0;
            }
        }
    }
    const double worst = std::ranges::max(errors);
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
