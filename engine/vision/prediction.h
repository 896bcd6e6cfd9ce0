#pragma once

#include "engine/core/tensor.h"

namespace arenascope {

struct ScoredClass {
    Index index = 0;
    std::string label; ///< Empty where the classes have no names.
    float score = 0;   ///< A probability.
};

struct OutputStatistics {
    std::string name;
    DataType dtype = DataType::Undefined;
    Shape shape; ///< Of this frame's part of the output.
    /// Over the finite elements; NaN if there is none.
    double minimum = 0;
    double maximum = 0;
    double mean = 0;
    Index nonFinite = 0; ///< How many elements are NaN or infinite.
};

/// What a model made of one frame. The recipe's Decoding says which part is filled in.
struct Prediction {
    std::vector<ScoredClass> top; ///< The best first.
    std::vector<OutputStatistics> outputs;
};

/// Wall time for a whole batch.
struct StageSeconds {
    double decode = 0;
    double prepare = 0;
    double infer = 0;
    double interpret = 0;

    double total() const { return decode + prepare + infer + interpret; }
};

struct PredictedBatch {
    /// One for each frame, in order. A frame with no image keeps its error here.
    std::vector<Result<Prediction>> predictions;
    Index images = 0; ///< The frames that reached the model.
    StageSeconds seconds;
};

} // namespace arenascope
