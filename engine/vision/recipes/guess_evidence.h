#pragma once

#include "engine/vision/decoders/outputs.h"

namespace arenascope {

/// Holds a guessed recipe against the model's metadata, and against its outputs for a blank input.
/// The result is `guess`, a relative of it that they bear out, or statistics.
Result<Recipe> confirmGuess(Recipe guess, const ModelFacts& facts);

/// Says that the outputs do not bear `guess` out.
Message contradictionOf(const Recipe& guess, const Error& cause);
/// `guess`, giving only statistics, with `why` in place of its announcement.
Recipe withStatisticsOnly(const Recipe& guess, Message why);

/// Whether the graph picks its queries from the image, as RT-DETR and D-FINE do and DETR does not.
bool selectsQueries(const Model& model);

} // namespace arenascope
