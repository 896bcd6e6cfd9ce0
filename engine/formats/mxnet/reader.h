#pragma once

#include "engine/formats/mxnet/array_file.h"
#include "engine/graph/builder.h"
#include "engine/graph/model.h"

namespace arenascope::mxnet {

/// Joins a symbol file with its arrays. If `arrays` is an error, the model opens without weights,
/// and that error stops a run. `evaluator` folds constants while the inputs' sizes are worked out.
Result<Model> readModel(const SourceFile& symbolFile, const Result<Arrays>& arrays,
                        Evaluator evaluator);

} // namespace arenascope::mxnet
