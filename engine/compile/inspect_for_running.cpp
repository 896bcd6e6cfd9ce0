#include "engine/compile/inspect_for_running.h"

#include "engine/compile/backend_choice.h"
#include "engine/core/memory_limit.h"
#include "engine/core/stop_scope.h"
#include "engine/load/batch_axes.h"

namespace arenascope {

Result<Inspection> inspectForRunning(const std::shared_ptr<const Model>& model,
                                     const CompileOptions& options, const std::stop_token& stop) {
    const StopScope scope(stop);
    const MemoryLimit limit(options.memoryLimit);
    CompileOptions single{.shapes = options.shapes, .fallback = options.fallback};
    single.shapes.batchAxes = findBatchAxes(*model);
    Inspection inspection = TRY(inspect(model, single.shapes));
    const auto isLack = [](const Error& error) { return error.kind == ErrorKind::Unsupported; };
    const bool fallsBack = !inspection.problems.empty() &&
                           std::ranges::all_of(inspection.problems, isLack) &&
                           lowerFor(TRY(chooseBackends(single, 1)), model, single);
    if (StopScope::stopRequested())
        return cancelled();
    if (!fallsBack)
        return inspection;
    inspection.problems.clear();
    for (NodeSummary& node : inspection.nodes)
        if (const std::optional<Error> problem = std::exchange(node.problem, {}))
            node.fallback = problem->message;
    return inspection;
}

} // namespace arenascope
