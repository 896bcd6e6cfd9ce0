#pragma once

#include "engine/execute/program.h"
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

/// What compiling a model came to, as far as that is known.
struct CompileOutcome {
    const Program* program = nullptr;
    std::optional<Error> error;
    std::optional<Error> batchObstacle; ///< From `findBatchObstacle`.
};

/// Those that only compiling shows: a fault, then the fallbacks, then what holds the batch.
std::vector<Finding> findProblems(const Inspection& inspection, const CompileOutcome& outcome);

/// Leads from the compiler's messages to nodes. The graph must outlive it.
class NodeNames {
public:
    explicit NodeNames(const WrittenGraph& graph);

    /// The node as written that has this name, or that holds the one that has it.
    std::optional<SourceId> find(std::string_view name) const;

private:
    std::unordered_map<std::string_view, SourceId> ids_;
};

} // namespace arenascope
