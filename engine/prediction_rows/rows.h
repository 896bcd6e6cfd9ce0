#pragma once

#include "engine/tables/json_text.h"
#include "engine/vision/predictor.h"

namespace arenascope {

/// What became of one frame.
struct Row {
    std::string source;
    std::optional<Index> frame; ///< Only for a video, a camera or a stream.
    Result<Prediction> prediction;
};

Json predictionJson(const Prediction& prediction);
Json rowJson(const Row& row);

/// One line for a terminal.
std::string rowText(const Row& row, ResultKind kind);

} // namespace arenascope
