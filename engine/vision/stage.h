#pragma once

#include "engine/vision/decoders/decoder.h"
#include "engine/vision/labels/labels.h"
#include "engine/vision/model_runner.h"

namespace arenascope {

/// One model under one recipe.
struct Stage {
    std::shared_ptr<ModelRunner> runner; ///< It outlasts a change of recipe.
    Recipe recipe;
    Preprocessor preprocessor;
    Decoder decoder;
    Labels labels;
    std::vector<Message> notices;
    std::optional<Decoder> scoringDecoder; ///< For `Prediction::forScoring`.

    static Result<Stage> create(std::shared_ptr<ModelRunner> runner, Recipe recipe);

    Status setScoring(bool scores);

    /// What the last run made of one of its rows.
    Result<Prediction> interpret(Index row, const Placement& placement) const;
};

} // namespace arenascope
