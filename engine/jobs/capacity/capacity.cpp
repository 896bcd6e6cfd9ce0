#include "engine/jobs/capacity/capacity.h"

#include "engine/compile/backend_list.h"
#include "engine/core/system.h"
#include "engine/jobs/capacity/crews.h"
#include "engine/jobs/remote/elsewhere.h"

namespace arenascope {
namespace {

std::vector<Deployment> deploymentsOf(const CapacityRequest& request,
                                      std::span<const std::shared_ptr<const Model>> models,
                                      const Duty& duty, const JobControl& control) {
    std::vector<std::string> sources = request.others;
    sources.push_back(request.model.source);
    const CompileOptions& common = request.model.compile;
    std::vector<Deployment> deployments;
    for (const auto& model : models) {
        for (const std::string& backend : request.backends.empty()
                                              ? std::vector<std::string>{common.backend}
                                              : request.backends) {
            const CompileOptions options = onBackend(common, backend);
            deployments.push_back(
                {{.backend = options.backend,
                  .precision = precisionOf(options),
                  .model = model->source,
                  .modelName = models.size() > 1 ? shortModelName(model->source, sources) : ""},
                 crewLoaderFor(model, options, duty, control)});
        }
    }
    return deployments;
}

} // namespace

const ServingOption* CapacityReport::best() const {
    const auto leaders = result.leaders();
    return leaders.empty() ? nullptr : leaders.front();
}

Result<CapacityReport> perform(const CapacityRequest& request, const JobControl& control,
                               const CapacityListener& onUpdate) {
    const Load load = TRY(request.load());
    const auto models = TRY(modelsFor(request.model, request.others, control));
    CapacityReport report{models.front(), load, request.goal, request.source, request.host};
    if (!request.host.empty())
        return performElsewhere(request, models, std::move(report), control, onUpdate);

    report.machine = describeMachine();
    const Duty duty = TRY(dutyOf(request, control));
    const CompileOptions& compile = request.model.compile;
    const CapacityOptions options{load, request.goal,
                                  compile.threads > 0 ? compile.threads : defaultThreads(),
                                  compile.maxBatch.value_or(kUsualMostBatch), request.holdSeconds};
    const auto publish = [&](const CapacityResult& soFar) {
        report.result = soFar;
        report.result.cancelled = true;
        if (onUpdate)
            onUpdate(report);
    };
    report.result = TRY(findCapacity(deploymentsOf(request, models, duty, control), options,
                                     {control.stop, control.onProgress, publish}));
    return report;
}

} // namespace arenascope
