#pragma once

#include "engine/insight/tensor_statistics.h"
#include "engine/jobs/job.h"

namespace arenascope {

struct ExaminedTensor {
    std::string name;
    DataType type = DataType::Undefined;
    Shape shape;
    TensorStatistics statistics;
};

struct TensorsReport {
    std::shared_ptr<const Model> model;
    /// Those of a run come in the order in which they are computed.
    std::vector<ExaminedTensor> tensors;

    /// Null if none has a NaN or an infinity.
    const ExaminedTensor* firstNonFinite() const;
};

Result<TensorsReport> perform(const TensorsRequest& request, const JobControl& control = {});

ReportTable tableOf(const TensorsReport& report);
Json jsonOf(const TensorsReport& report);

} // namespace arenascope
