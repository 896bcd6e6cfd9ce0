#pragma once

#include "engine/jobs/job.h"
#include "engine/verify/verify.h"

namespace arenascope {

struct ReducedModel {
    std::vector<std::string> files; ///< The model, and then its inputs.
    std::size_t nodes = 0;
};

struct VerifyReport {
    Contender reference;
    Contender compared;
    std::vector<Fallback> fallbacks; ///< Of both.
    Verification result;
    /// The reference's and the other's, as that machine has them.
    std::pair<std::optional<Precision>, std::optional<Precision>> precisions;
    Machine machine;
    std::string host;
    std::optional<ReducedModel> reduced; ///< Null if there was no fault to show.
};

Result<VerifyReport> perform(const VerifyRequest& request, const JobControl& control = {});

/// A row for each output that was checked.
ReportTable tableOf(const VerifyReport& report);
/// "1.2e-05", or what makes it infinite.
std::string errorText(double relativeError);
Json jsonOf(const VerifyReport& report);

} // namespace arenascope
