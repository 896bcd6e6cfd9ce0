#pragma once

#include "engine/backends/onnxruntime/library.h"
#include "engine/graph/graph.h"

namespace arenascope::tensorrt {

/// Where a session's inputs show the batch.
struct BatchAxis {
    std::size_t input = 0;
    int axis = 0;
};

/// Null unless the batch is open, and every extent that depends on it is the batch itself.
std::optional<BatchAxis> findBatchAxis(const Types& inputs, std::optional<int> batchSymbol);

/// Sessions of one model, by the largest batch that each takes.
using BatchSessions = std::map<Index, std::shared_ptr<const sessions::Session>>;

/// Gives each run to the first of `smaller` that takes its batch, or else to `largest`. An engine
/// is tuned for one size, and the provider runs only the first of an engine's profiles.
std::shared_ptr<const sessions::Session>
dispatchByBatch(BatchAxis batch, BatchSessions smaller,
                std::shared_ptr<const sessions::Session> largest);

} // namespace arenascope::tensorrt
