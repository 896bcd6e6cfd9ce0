#pragma once

#include "engine/jobs/job.h"
#include "engine/requests/values.h"
#include "engine/verify/probe.h"

namespace arenascope {

/// Reads the files, and binds each to an input by the one rule that all jobs share:
/// 1. "NAME=FILE.npy" goes to the input of that name.
/// 2. Any other array goes to the input that its file is named after, as in "mask.npy"; or else to
///    the only input that is left; or else to the only one left that has its type and rank.
/// 3. An image is prepared as its recipe says, for a model with one input.
Result<NamedTensors> readInputs(const InputFiles& files, const std::shared_ptr<const Model>& model,
                                const CompileOptions& options, const JobControl& control);

/// The same, with seeded values for the inputs that have no file, at the sizes that the files set.
Result<Probe> probeFor(const InputFiles& files, const std::shared_ptr<const Model>& model,
                       const CompileOptions& options, const JobControl& control);

/// What an array's text names: its input, or the empty name, and its file.
Assignment splitInput(const std::string& text, const WrittenGraph& graph);

/// To be asked before the long work: as `checkOutput`, with `files` as the other inputs. An output
/// that was not asked for passes.
Status checkBeforeWriting(const std::string& output, const Model& model, const InputFiles& files);

} // namespace arenascope
