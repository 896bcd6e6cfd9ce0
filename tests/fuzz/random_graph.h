#pragma once

#include "engine/graph/model.h"

namespace arenascope::fuzz {

/// What a graph's input holds. Its first layers bring all but Ordinary data to ordinary sizes.
enum class InputData {
    Ordinary,
    Mask,    ///< Zeros, with a few ones.
    Offset,  ///< `extreme`, give or take a hundred-thousandth of it.
    Outlier, ///< Ordinary, but for one element of each image that is `extreme`.
    NoData,  ///< Ordinary, but for a band of each plane that is `extreme`.
};

/// A sound, well-conditioned float32 model, and how to run it.
struct RandomGraph {
    std::shared_ptr<const Model> model;
    int threads = 1;
    Index maxBatch = 1;
    InputData data = InputData::Ordinary;
    float extreme = 0;
};

/// Each byte settles one choice, so a fuzzer that changes a byte changes one thing about the graph.
RandomGraph randomGraph(std::string_view choices);
std::string seededChoices(std::uint64_t seed);

/// Runs it on `cpu` and `cpu-plain`, at its largest batch and at 1. Throws, with the graph in the
/// message, if either refuses or if they differ. Gives the operators of the steps on `cpu`.
std::vector<std::string> requireAgreement(const RandomGraph& graph);

} // namespace arenascope::fuzz
