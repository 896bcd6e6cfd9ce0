#pragma once

#include "engine/vision/predictor.h"
#include "engine/vision/stage.h"

namespace arenascope {

/// All that a recipe sets up: a model, the one that takes its crops, and a photo to compare with.
struct Chain {
    Stage first;
    std::optional<Stage> second;
    std::vector<float> reference; ///< The photo's embedding; empty without one.
    Index lastRow = 0;            ///< That of the last image in the first model's input.

    /// It takes over the second model of `earlier`, if that is the one that the recipe names.
    static Result<Chain> create(std::shared_ptr<ModelRunner> runner, Recipe recipe,
                                const CompileOptions& options, const Chain* earlier);

    /// Fills in the rest of a batch that has its frames. `fill` writes the input for the frame at
    /// a position.
    Status predict(PredictedBatch& batch,
                   const std::function<Placement(std::size_t, const TensorView&)>& fill,
                   const RunControl& control);

private:
    Status predictCrops(PredictedBatch& batch, const std::stop_token& stop);
    Result<std::vector<float>> embeddingOf(const std::filesystem::path& photo);
    Result<Prediction> interpret(const Stage& stage, Index row, const Placement& placement) const;
};

} // namespace arenascope
