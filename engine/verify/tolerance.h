#pragma once

#include "engine/backends/backend_options.h"
#include "engine/graph/model.h"

namespace arenascope {

/// Whether the operator reads or writes quantised tensors.
bool isQuantised(const WrittenNode& node);

/// The relative error up to which two back ends agree on a model: 1e-3, or more where the graph
/// rounds to half precision or to integers, since one rounding step can then go either way. It
/// is also more where a back end computes at a lower `precision`.
double toleranceFor(const Model& model, std::optional<Precision> precision = {});

/// The same, for the arithmetic between one rounding to integers and the next.
double floatToleranceFor(const Model& model, std::optional<Precision> precision = {});

} // namespace arenascope
