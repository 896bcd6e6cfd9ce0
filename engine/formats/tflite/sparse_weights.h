#pragma once

#include "engine/formats/tflite/flat_file.h"
#include "engine/graph/constant.h"

namespace arenascope::tflite {

/// Spreads `stored` over `shape` when it is read, and only then checks the indices.
Result<Constant> densified(FlatFile& file, const schema::Sparsity& sparsity, Constant stored,
                           const Shape& shape);

} // namespace arenascope::tflite
