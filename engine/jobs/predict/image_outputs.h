#pragma once

#include "engine/core/output_checks.h"
#include "engine/prediction_rows/rows.h"

namespace arenascope {

/// Writes each row's picture, its mask, or its frame with the boxes on it as a PNG file, in the
/// folders that its source has.
struct ImageOutputs {
    std::filesystem::path folder;
    std::filesystem::path source; ///< As it was typed.
    bool overwrite = false;
    InputSet inputs;

    /// Fails unless the recipe gives one of those, and they would stay out of the source.
    Status check(const Recipe& recipe) const;
    /// Whether `write` reads the frame's pixels.
    bool needFrames(const Recipe& recipe) const;
    Status write(const Row& row, const Result<Image>& frame) const;
};

} // namespace arenascope
