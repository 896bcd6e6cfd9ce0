#pragma once

#include "engine/graph/model.h"

namespace arenascope::fuzz {

/// A sound, well-conditioned float32 model, and how to run it.
struct RandomGraph {
    std::shared_ptr<const Model> model;
    int threads = 1;
    Index maxBatch = 1;
};

/// Each byte settles one choice, so a fuzzer that changes a byte changes one thing about the graph.
RandomGraph randomGraph(std::string_view choices);
std::string seededChoices(std::uint64_t seed);

/// Runs it on `cpu` and `cpu-plain`, at its largest batch and at 1. Throws, with the graph in the
/// message, if either refuses or if they differ. Gives the operators of the steps on `cpu`.
std::vector<std::string> requireAgreement(const RandomGraph& graph);

} // namespace arenascope::fuzz
