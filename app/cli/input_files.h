#pragma once

#include "app/cli/command.h"
#include "engine/graph/model.h"

namespace arenascope::cli {

/// The .npy files that --input names.
class InputFiles {
public:
    /// Its reader writes into this object.
    Flag flag();

    /// By name; the empty name stands for the only input.
    Result<std::map<std::string, Tensor>> read(const Model& model) const;

    std::vector<std::filesystem::path> paths(const Model& model) const;
    const std::vector<std::string>& assignments() const { return assignments_; }

private:
    std::vector<std::string> assignments_;
};

} // namespace arenascope::cli
