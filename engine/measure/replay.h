#pragma once

#include "engine/compile/compile.h"
#include "engine/measure/control.h"
#include "engine/measure/strategy.h"

namespace arenascope {

struct ReplayOptions {
    /// Without a `maxBatch`, the plan is for the largest of `batches`.
    CompileOptions compile;
    std::vector<Index> batches; ///< The sequence; a size may come up several times.
    DimLists dims; ///< Each run takes the next size of each, starting over after the last.
    Index repeat = 1;
    Strategy strategy = Strategy::Arena;
};

/// All the runs at one batch size.
struct ReplayedBatch {
    Index batch = 0;
    Index runs = 0;
    double firstMs = 0;
    double medianMs = 0;
};

struct ReplayResult {
    Index runs = 0;
    double totalMs = 0;          ///< From the end of loading to the end of the last run.
    std::optional<HeapUse> heap; ///< Since the end of loading; null where it cannot be counted.
    Index rows = 0;              ///< Those that were asked for.
    Index wastedRows = 0;        ///< The padding that was computed besides.
    std::size_t arenaBytes = 0;  ///< The most that the arenas held together during a run.
    std::optional<std::size_t> deviceArenaBytes; ///< The same on the card, if one has arenas.
    std::optional<DeviceMemory> cardMemory; ///< After the last run, with the arenas still held.
    std::vector<ReplayedBatch> batches;     ///< Each size once, in order of first appearance.
    bool cancelled = false;                 ///< The figures then cover the runs that were finished.
};

/// Runs a sequence of batch sizes `repeat` times, on seeded inputs, with no warm-up.
Result<ReplayResult> replay(const std::shared_ptr<const Model>& model, const ReplayOptions& options,
                            const MeasureControl& control = {});

} // namespace arenascope
