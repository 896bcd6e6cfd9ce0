#pragma once

#include "engine/jobs/job.h"

namespace arenascope {

struct CompareReport {
    Metric metric = Metric::Latency;
    double limit = kUsualLimit; ///< A fraction.
    Regressions found;

    /// Whether the gate is passed, and if not, by how many settings it is failed.
    Message answer() const;
    /// It is passed, and no verdict is inconclusive.
    bool isGoodNews() const;
};

Result<CompareReport> perform(const CompareRequest& request, const JobControl& control = {});
/// For sweeps that are at hand, in place of the request's files.
CompareReport perform(const CompareRequest& request, const SweepResult& before,
                      const SweepResult& after);

ReportTable tableOf(const CompareReport& report);
Json jsonOf(const CompareReport& report);

} // namespace arenascope
