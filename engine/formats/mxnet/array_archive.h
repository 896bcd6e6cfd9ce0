#pragma once

#include "engine/formats/mxnet/array_file.h"

namespace arenascope::mxnet {

/// Finds the arrays of an .npz file. They must be stored uncompressed, as MXNet 2 stores them,
/// since each is then a range of the file that can be read when it is needed.
Result<Arrays> readArrayArchive(const std::shared_ptr<const SourceFile>& file);

} // namespace arenascope::mxnet
