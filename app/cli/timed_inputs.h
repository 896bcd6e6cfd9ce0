#pragma once

#include "app/cli/common_flags.h"
#include "app/cli/input_files.h"

namespace arenascope::cli {

/// What a command that times a model runs it on, in place of seeded inputs.
class TimedInputs {
public:
    /// Their readers write into this object.
    Flag arrayFlag() { return arrays_.flag(); }
    Flag imageFlag();

    Result<std::map<std::string, Tensor>> read(const std::shared_ptr<const Model>& model,
                                               const CompileOptions& options) const;
    /// As `checkOutput`, with these as the other inputs. An output that was not asked for passes.
    Status checkBeforeWriting(const std::string& output, const Model& model) const;
    /// The flags and the model, for a trial to do the same.
    std::vector<std::string> argumentsWith(const CommonFlags& common) const;

private:
    InputFiles arrays_;
    std::string image_;
};

} // namespace arenascope::cli
