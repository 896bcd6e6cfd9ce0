#pragma once

#include "engine/backends/backend_options.h"
#include "engine/backends/device.h"
#include "engine/backends/fallback.h"
#include "engine/graph/cache_ports.h"
#include "engine/graph/graph.h"
#include "engine/graph/model.h"

namespace arenascope {

class Schedule;

/// An input or an output.
struct Port {
    std::string name;
    TensorType type;
};

/// Where a step or an output gets one of its operands.
struct Feeder {
    enum class Kind { Input, Step };

    Kind kind = Kind::Step;
    int index = 0;
    std::string shape; ///< As it is read, which may be a view of a part of what was written.
    friend auto operator<=>(const Feeder&, const Feeder&) = default;
};

struct StepSummary {
    std::string name;
    std::string backend;
    std::string kernel;
    Message reason;                ///< Why this kernel was chosen.
    std::vector<SourceId> sources; ///< The nodes as written whose work it does.
    std::string op;                ///< After rewriting, such as "FusedConv".
    Types outputs;
    Dim macs; ///< As the operators define them, however few a kernel gets by with.
    std::size_t weightBytes = 0;
    std::vector<Feeder> feeders;
    Dim operandBytes; ///< Of its inputs and outputs, but for packed weights.
    RunsOn runsOn = RunsOn::Host;
    std::optional<Precision> precision; ///< As in Kernel.
};

struct ArenaBuffer {
    enum class Kind { Activation, Scratch };

    std::string name;
    Kind kind = Kind::Activation;
    std::size_t offset = 0;
    std::size_t size = 0;
    bool growsWithBatch = false;
    int first = 0; ///< The steps during which it lives, both included.
    int last = 0;
    std::vector<int> writers; ///< The steps that write it: several, where they work in place.
    DataType type = DataType::Undefined; ///< Of an activation's elements.
};

struct ArenaPlan {
    std::size_t arenaBytes = 0;
    std::size_t lowerBoundBytes = 0; ///< The most that is alive during one step.
    std::size_t noReuseBytes = 0;
    std::vector<ArenaBuffer> buffers;
};

enum class Batching {
    Native,    ///< The graph has a batch dimension.
    Rebatched, ///< Its batch was fixed, and has been rewritten as a dimension.
    Looped,    ///< Its batch is fixed, so a larger one is several runs, joined along axis 0.
    None,      ///< It has no batch, or is compiled for exactly one.
};

/// A language model's cache.
struct CachePlan {
    std::vector<CachePorts::Pair> pairs;
    Dim cached; ///< The tokens that it holds before a run.
    Dim added;  ///< Those that a run adds.
    Index capacity = 0;
    /// Each past and its present are one buffer, whose shape has room for `capacity` tokens.
    bool growsInPlace = false;
    std::size_t bytes = 0; ///< At the largest batch. `Program::portBytes` includes them.

    RunStatus checkRoom(Index held, Index more) const noexcept;
};

/// A model compiled for a back end and for ranges of sizes. Immutable: Executors share it.
struct Program {
    std::shared_ptr<const Model> model;
    std::string source; ///< The model's, under which its memory is listed.
    std::string backend;
    int threads = 1;
    std::string card;                   ///< Empty unless it runs on one.
    std::optional<Precision> precision; ///< For a back end that takes one.
    std::optional<double> buildMs;      ///< As in PreparationSummary.

    /// Unless it is Batching::None, the batch is a symbol in these shapes.
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    std::optional<CachePlan> cache;
    Batching batching = Batching::None;
    /// A loop cannot cut its inputs along axis 0 if that is not the batch. Each input then has one
    /// more axis in front, which counts the runs.
    bool stacksRuns = false;
    Index maxBatch = 1;
    Index defaultBatch = 1; ///< The one that the model or the user's shapes name, else 1.
    Index batchStep = 1;    ///< A batch must be a multiple of this: a looped model's own batch.

    /// The arena is planned for this many rows. A larger batch runs in groups of that size.
    Index groupSize = 1;
    /// What `groupSize` would be with no maximum, where memory is short.
    Index preferredGroup = INT32_MAX;
    /// Why a batch cannot be cut into groups. If it can, it may also be above the maximum.
    std::optional<Error> whyUnsplit;

    std::vector<StepSummary> steps;
    std::vector<std::vector<Feeder>> outputFeeders;
    ArenaPlan arena;
    /// Null unless the back end has a memory of its own. `deviceArena` lies there.
    std::shared_ptr<const Device> device;
    ArenaPlan deviceArena;
    /// Values for all symbols, by rising batch. A device's libraries are made ready for these, and
    /// work on a batch in between as on the next.
    std::vector<std::vector<Index>> plannedSizes;
    std::size_t weightBytes = 0; ///< As held for running, after packing.
    std::size_t portBytes = 0;   ///< The inputs and outputs at their largest.
    std::vector<Decision> decisions;
    std::vector<Fallback> fallbacks;
    std::vector<Message> notices; ///< Defaults that were chosen for the user, and the fallbacks.

    std::vector<Symbol> symbols;
    std::optional<int> batchSymbol;
    std::vector<PinnedInput> pinnedInputs;
    std::shared_ptr<const Schedule> schedule;

    bool hasBatch(const Dim& dim) const { return batchSymbol && dim.dependsOn(*batchSymbol); }
    /// The input whose buffer this output is too.
    std::optional<std::size_t> inputSharedBy(std::size_t output) const;
    /// Whether a run may give a symbol this size.
    RunStatus checkSize(int symbol, Index size) const noexcept;
};

/// The largest batch whose arena, inputs and outputs would fit, or 0. It scales this plan rather
/// than making others, so it is close but not exact.
Index largestBatchWithin(const Program& program, std::size_t bytes);
/// The same for the device's arena alone, and below the present group size.
Index largestBatchOnDevice(const Program& program, std::size_t bytes);

} // namespace arenascope
