#pragma once

#include "engine/insight/connections.h"

namespace arenascope {

/// Something about a model that its author would want to know.
struct Finding {
    enum class Kind { Fault, ShapeConflict, UnusedWeight, Fallback, FixedBatch };

    Kind kind = Kind::Fault;
    std::optional<int> at; ///< An id of Connections.
    Error what;
};

/// The faults that stop a run, then shapes that are not what the file declares, then weights that
/// nothing reads. With `sizesAreChosen`, declared shapes are not held against the graph.
std::vector<Finding> findProblems(const Inspection& inspection, const Connections& connections,
                                  bool sizesAreChosen);

/// The node as written that an error of the compiler names, or that holds the one that it names.
std::optional<SourceId> nodeNamed(const WrittenGraph& graph, std::string_view name);

} // namespace arenascope
