#pragma once

#include "engine/backends/backend.h"
#include "engine/graph/builder.h"

#include <map>

namespace arenascope::cpu {

/// "cpu": fuses, goes channels-last, packs weights and runs Highway kernels. It never allocates in
/// a run.
std::unique_ptr<Backend> makeTunedBackend();

/// "cpu-plain": one portable kernel for each node as it stands, with OpenBLAS for the products.
/// The tuned back end is checked against it.
std::unique_ptr<Backend> makePlainBackend();

/// An Evaluator on the portable kernels.
Result<Evaluation> evaluateOnCpu(const Graph& graph, const Node& node);

std::string instructionSet();
/// Name and version.
std::map<std::string, std::string> libraries();

} // namespace arenascope::cpu
