#pragma once

#include "engine/backends/backend.h"
#include "engine/backends/descriptor.h"
#include "engine/graph/builder.h"

namespace arenascope::cpu {

/// "cpu": fuses, goes channels-last, packs weights and runs Highway kernels. It never allocates in
/// a run.
std::unique_ptr<Backend> makeTunedBackend();
BackendDescriptor describeTunedBackend();

/// "cpu-plain": one portable kernel for each node as it stands, with OpenBLAS for the products.
/// The tuned back end is checked against it.
std::unique_ptr<Backend> makePlainBackend();
BackendDescriptor describePlainBackend();

/// An Evaluator on the portable kernels.
Result<Evaluation> evaluateOnCpu(const Graph& graph, const Node& node);

std::string instructionSet();

} // namespace arenascope::cpu
