#pragma once

#include "engine/jobs/job.h"

namespace arenascope {

struct ExportReport {
    std::shared_ptr<const Model> model;
    std::string file;
    std::shared_ptr<const Model> written;
    /// The largest error of its outputs against the original's tensors. Null if they were not
    /// compared.
    std::optional<double> error;

    std::optional<Index> opset() const;
};

/// `control.model` is the model without the request's edits. A result whose outputs differ from the
/// original's is not written.
Result<ExportReport> perform(const ExportRequest& request, const JobControl& control = {});

Json jsonOf(const ExportReport& report);

} // namespace arenascope
