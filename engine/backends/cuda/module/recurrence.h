#pragma once

#include "engine/backends/cuda/driver.h"

#include <cudnn.h>

namespace arenascope::cuda {

Made<Cell> loadCell(cudnnHandle_t cudnn, Stream& stream, const CellShape& shape,
                    const CellWeights& weights);

Made<SequencePlan> planSequence(cudnnHandle_t cudnn, const Cell& cell, int steps, int batch);

RunStatus runSequence(cudnnHandle_t cudnn, const SequencePlan& plan,
                      const SequenceOperands& operands) noexcept;

} // namespace arenascope::cuda
