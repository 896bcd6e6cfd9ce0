#pragma once

#include "engine/compile/sized_graph.h"

namespace arenascope {

/// Runs `rebatched` once at its largest batch on seeded inputs, and `looped` on each part of them.
/// It fails if a row's outputs differ.
Status checkAgainstSingleRuns(const Model& model, const SizedGraph& looped,
                              const SizedGraph& rebatched);

} // namespace arenascope
