#pragma once

#include "engine/graph/graph.h"

#include <functional>
#include <set>

namespace arenascope {

/// Lets the fused products for which it `gains` multiply in bfloat16. Those stay in float32 whose
/// rounding would show: the ones with designed weights, and the ones whose results go straight to
/// an output, as boxes do, or to a comparison, a root or a divisor. An output that is only
/// `watched` does not count. It comes before `chainWindows`.
void multiplyInBf16(Graph& graph, const std::set<std::string>& watched,
                    const std::function<bool(const Node&)>& gains);

/// Stores in bfloat16 the tensors that only such products write and read. It comes last.
void storeInBf16(Graph& graph);

/// Whether the node is such a product, or a chain that has one.
bool multipliesInBf16(const Node& node);

} // namespace arenascope
