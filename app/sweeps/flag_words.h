#pragma once

#include "engine/compile/compile.h"
#include "engine/load/open_model.h"

namespace arenascope {

/// Options as the command line takes them, for a trial's process and for "Copy as command".
using Words = std::vector<std::string>;

Words weightFlags(const OpenOptions& weights);
Words shapeFlags(const ShapeChoices& choices);
/// Only `--backend-option`, which a sweep applies to each of its back ends.
Words backendOptionFlags(const CompileOptions& options);
/// The back end with its options, and the threads.
Words backendFlags(const CompileOptions& options);
/// All of `options`.
Words compileFlags(const CompileOptions& options);

} // namespace arenascope
