#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// What Ultralytics' exporter writes into a model. Older versions write less.
struct UltralyticsMetadata {
    /// Other tools write a `task` too, so that alone does not tell.
    bool isExport = false;
    std::string task;
    std::string head;
    std::optional<std::array<Index, 2>> size; ///< The height and the width.
    bool finished = false; ///< The head is end-to-end, or NMS is part of the graph.
    Index classes = 0;     ///< How many it names.
    /// NMS is traced for this many images, and gives no boxes for the rest of a larger batch.
    std::optional<Index> mostImages;
    Index landmarks = 0;
    Index landmarkColumns = 2;

    static UltralyticsMetadata of(const Model& model);
};

} // namespace arenascope
