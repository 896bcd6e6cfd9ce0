#pragma once

#include "engine/jobs/job.h"

namespace arenascope::cli {

enum class ExitStatus {
    Done = 0,
    Failed = 1, ///< Bad input, a shape that does not fit, or a failed run.
    WrongUsage = 2,
    CheckFailed = 3,
};

enum class Output { Text, Json };

/// Each has the engine perform the request, and prints the report.
Result<ExitStatus> execute(const InspectRequest& request, Output output);
Result<ExitStatus> execute(const TensorsRequest& request, Output output);
Result<ExitStatus> execute(const RunRequest& request, Output output);
Result<ExitStatus> execute(const PlanRequest& request, Output output);
Result<ExitStatus> execute(const SweepRequest& request, Output output);
Result<ExitStatus> execute(const CapacityRequest& request, Output output);
Result<ExitStatus> execute(const ServeRequest& request, Output output);
Result<ExitStatus> execute(const TrialRequest& request, Output output);
Result<ExitStatus> execute(const CompareRequest& request, Output output);
Result<ExitStatus> execute(const ProfileRequest& request, Output output);
Result<ExitStatus> execute(const ReplayRequest& request, Output output);
Result<ExitStatus> execute(const VerifyRequest& request, Output output);
Result<ExitStatus> execute(const DiffRequest& request, Output output);
Result<ExitStatus> execute(const ExportRequest& request, Output output);
Result<ExitStatus> execute(const PeakRequest& request, Output output);
/// These four are defined only in a build with ARENASCOPE_VISION.
Result<ExitStatus> execute(const PredictRequest& request, Output output);
Result<ExitStatus> execute(const EvaluateRequest& request, Output output);
Result<ExitStatus> execute(const QuantizeRequest& request, Output output);
Result<ExitStatus> execute(const ReportRequest& request, Output output);
/// Defined only in a build with ARENASCOPE_HUB.
Result<ExitStatus> execute(const FetchRequest& request, Output output);

} // namespace arenascope::cli
