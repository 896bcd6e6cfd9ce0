#pragma once

#include "engine/graph/inference.h"

namespace arenascope {

/// About 50 seconds of Kokoro's speech, 24 of Piper's, or the width of a full HD frame.
inline constexpr Index kDefaultSizeCap = 2048;

namespace ops {

/// Passes on one int64, which later shapes then know as a symbol. A second output, which is empty,
/// has that symbol as its last extent. A run fails if the number is out of range.
struct ReadSize {
    enum Output { Number, Extent };

    Index least = 0;
    Index most = 0;
    bool isCapped = true; ///< False where `most` follows from the model, as for a part of an axis.

    Signature signature() const { return {"ReadSize"}; }
    Result<Types> infer(Inference& in) const;
};

} // namespace ops
} // namespace arenascope
