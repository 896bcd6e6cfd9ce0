#pragma once

#include "engine/vision/predictor.h"

namespace arenascope {

/// Short digests of all that a Predictor's results depend on, apart from rounding. They go by
/// content, so a file may move, and the back end, the threads and the batch may change.
struct Provenance {
    std::string model;  ///< The graphs and the weights of both models.
    std::string recipe; ///< Their recipes, labels, input sizes and reference photos.

    /// Reads each of the files once.
    static Result<Provenance> of(const Predictor& predictor);
    friend bool operator==(const Provenance&, const Provenance&) = default;
};

/// The models with their weights, the label files and the reference photos.
std::vector<std::filesystem::path> filesOf(const Predictor& predictor);

} // namespace arenascope
