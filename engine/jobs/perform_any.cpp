#include "engine/jobs/perform_any.h"

#include "engine/core/stop_scope.h"
#include "engine/jobs/capacity/capacity_report.h"
#include "engine/jobs/compare.h"
#include "engine/jobs/diff.h"
#include "engine/jobs/export.h"
#include "engine/jobs/inspect.h"
#include "engine/jobs/peak.h"
#include "engine/jobs/plan.h"
#include "engine/jobs/profile.h"
#include "engine/jobs/replay.h"
#include "engine/jobs/run.h"
#include "engine/jobs/sweep.h"
#include "engine/jobs/tensors.h"
#include "engine/jobs/trial.h"
#include "engine/jobs/verify.h"
#ifdef ARENASCOPE_VISION
#include "engine/jobs/predict/predict.h"
#include "engine/jobs/project/report.h"
#include "engine/jobs/scoring/evaluate.h"
#include "engine/jobs/scoring/quantize.h"
#endif
#ifdef ARENASCOPE_HUB
#include "engine/jobs/fetch/fetch.h"
#endif

namespace arenascope {
namespace {

Result<Json> performWhole(const auto& request, const JobControl& control) {
    const auto report = TRY(perform(request, control));
    if constexpr (requires { report.board; })
        control.announce(warningsOf(report.board));
    return jsonOf(report);
}

Result<Json> performWhole(const SweepRequest& request, JobControl control) {
    control.model = TRY(modelFor(request.model, control));
    TRY(checkFiles(request, control));
    const SweepReport report = TRY(perform(request, control));
    control.announce(report.result.warnings);
    TRY(saveFiles(request.files, report, control));
    if (report.failure)
        return Failure(*report.failure);
    return jsonOf(report);
}

Result<Json> performWhole(const CapacityRequest& request, const JobControl& control) {
    const CapacityReport report = TRY(perform(request, control));
    control.announce(report.result.warnings);
    if (report.failure)
        return Failure(*report.failure);
    return jsonOf(report);
}

Result<Json> performWhole(const ProfileRequest& request, const JobControl& control) {
    const ProfileReport report = TRY(perform(request, control));
    if (report.peerFailure)
        return Failure(*report.peerFailure);
    control.announce(warningsOf(report.profiles));
    TRY(saveTrace(request, report));
    return jsonOf(report);
}

Result<Json> performWhole(const ServeRequest& /*request*/, const JobControl& /*control*/) {
    return unsupported("only the command line can serve another machine");
}

} // namespace

bool isInternal(const Request& request) {
    return std::holds_alternative<TrialRequest>(request) ||
           std::holds_alternative<ServeRequest>(request);
}

Result<Json> performAny(const Request& request, const JobControl& control) {
    const StopScope scope(control.stop);
    return std::visit([&](const auto& kind) { return performWhole(kind, control); }, request);
}

} // namespace arenascope
