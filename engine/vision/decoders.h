#pragma once

#include "engine/vision/labels/labels.h"
#include "engine/vision/prediction.h"

namespace arenascope {

/// Whether the graph's last node already gives each class a probability of its own.
bool endsInSigmoid(const Model& model, std::string_view output);

/// The `count` best of one image's scores. Unless they are `independent` probabilities, or already
/// add up to 1, they go through a softmax first.
Result<std::vector<ScoredClass>> topClasses(const TensorView& scores, bool independent,
                                            const Labels& labels, int count);

OutputStatistics statisticsOf(std::string name, const TensorView& output);

} // namespace arenascope
