#pragma once

#include "app/rows/rows.h"
#include "engine/core/output_checks.h"

namespace arenascope::cli {

/// Writes each row's picture or mask as a PNG file, in the folders that its source has.
struct ImageOutputs {
    std::filesystem::path folder;
    std::filesystem::path source; ///< As it was typed.
    bool overwrite = false;
    InputSet inputs;

    /// Fails unless the recipe gives pictures or masks, and they would stay out of the source.
    Status check(const Recipe& recipe) const;
    Status write(const Row& row) const;
};

} // namespace arenascope::cli
