#pragma once

#include "engine/vision/decoders/outputs.h"

// What a detector's numbers must look like, if they are what a decoder takes them for. A NaN is
// evidence of nothing.

namespace arenascope {

Status checkAreScores(const Table& scores);
/// Whole numbers, and below `count` unless that is 0.
Status checkAreClasses(const Table& classes, Index count = 0);
/// Left, top, right and bottom. A few boxes may be inside out, as where they were clipped.
Status checkAreCorners(const Table& boxes);
Status checkAreFractions(const Table& boxes);
Status checkArePixels(const Table& boxes);

} // namespace arenascope
