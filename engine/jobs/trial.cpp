#include "engine/jobs/trial.h"

#include "engine/core/system.h"
#include "engine/jobs/inputs.h"
#include "engine/measure/trial.h"

namespace arenascope {

Result<TrialReport> perform(const TrialRequest& request, const JobControl& control) {
    const auto model = TRY(modelFor(request.model, control));
    const CompileOptions& options = request.model.compile;
    const NamedTensors inputs = TRY(readInputs(request.inputs, model, options, control));
    forgetPeakMemory(); // Decoding an image is no part of the setting.
    const std::size_t bytesAtStart = residentMemory();
    const MeasureControl measuring{control.stop};
    Workload workload = TRY(Workload::loadAt(model, options, request.batch, measuring, inputs));
    const Trial trial = TRY(takeTrial(workload, request.minSeconds, bytesAtStart));
    return TrialReport{model, trial};
}

Json jsonOf(const TrialReport& report) {
    Json json = startReport(report.model.get());
    json.update(trialJson(report.trial));
    return json;
}

} // namespace arenascope
