#pragma once

#include "engine/insight/connections.h"

namespace arenascope {

/// For each id, the input or the node whose data it gives: itself, but for an Identity, a Quantize
/// and a Dequantize, which pass another's on. Null for a node that computes only shapes or
/// constants.
using Carriers = std::vector<std::optional<int>>;
Carriers carriersOf(const Inspection& inspection, const Connections& connections);

/// What an operator is for, in any format.
enum class Role {
    Other,
    Convolution,
    Dense,     ///< A product with weights, a recurrent layer or an embedding.
    Product,   ///< Of two computed tensors.
    Attention, ///< As one node.
    Softmax,
    Pooling,
    Sum,
    Gate, ///< A multiplication, element by element.
    Join,
};
Role roleOf(const WrittenNode& node, const NodeSummary& summary);

inline bool hasWeights(Role role) {
    return role == Role::Convolution || role == Role::Dense;
}

} // namespace arenascope
