#pragma once

#include "app/cli/command.h"
#include "engine/compile/compile.h"
#include "engine/load/open_model.h"

namespace arenascope::cli {

/// MODEL, and the flags that every command takes.
struct CommonFlags {
    std::string model;
    OpenOptions weights;
    std::vector<std::string> outputs; ///< Where to cut the graph; empty for its own outputs.
    CompileOptions compile;
    bool json = false;

    /// MODEL, then the command's `own` flags, then the common ones. One of `own` replaces the
    /// common flag of the same name.
    std::vector<Flag> around(std::vector<Flag> own);

    /// A `--dim` that takes a list too. A single size goes where the common flag puts it.
    Flag dimListFlag(std::map<std::string, std::vector<Index>>& lists);

    /// Opens MODEL, and prints what the user should know about it.
    Result<std::shared_ptr<const Model>> open() const;
    /// Opens and compiles MODEL, and prints the defaults that were chosen.
    Result<std::shared_ptr<const Program>> load(const std::stop_token& stop = {}) const;
};

/// What MODEL may be.
std::string modelHelp();

/// How a table names a model: "sample:resnet18 (untrained)".
std::string modelTitle(const Model& model);

} // namespace arenascope::cli
