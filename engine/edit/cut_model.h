#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// A model whose outputs are those tensors, without the nodes, weights and inputs that they do not
/// need. The nodes that stay keep their names and their order.
Result<std::shared_ptr<const Model>> cutAt(const std::shared_ptr<const Model>& model,
                                           std::span<const std::string> tensors);

/// These tensors become inputs, after those of its own that are still needed.
Model startedAt(Model model, std::span<const DeclaredTensor> inputs);

/// The nodes, weights and inputs on which no output depends.
void dropUnneeded(WrittenGraph& graph);

std::vector<std::string> namesOf(std::span<const DeclaredTensor> tensors);

} // namespace arenascope
