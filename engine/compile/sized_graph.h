#pragma once

#include "engine/compile/compile.h"

namespace arenascope {

/// The batch for which proofs are made. A narrow range would take x[:8] for all of x.
inline constexpr Index kProvenBatch = 1 << 20;

/// By dimension, as `leastSizes` finds them.
using LeastSizes = std::map<std::string, Index>;

/// A model lowered for the sizes that a compilation asks for.
struct SizedGraph {
    Graph graph;
    SymbolTable symbols;
    /// What the caller sees. With Batching::Looped, the graph itself has the model's own batch.
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    std::optional<CachePlan> cache; ///< Null until `planCache`.
    Batching batching = Batching::None;
    std::optional<int> batchSymbol;
    std::vector<std::optional<int>> batchAxes; ///< By input of the graph.
    bool stacksRuns = false;                   ///< As in Program.
    Index maxBatch = 1;
    Index defaultBatch = 1;
    Index batchStep = 1;
    Index groupSize = 1; ///< The largest batch that the graph itself takes.
    Index preferredGroup = INT32_MAX;
    std::optional<Error> whyUnsplit;
    std::optional<Error>
        whyLooped; ///< For a model that names an open batch, and is looped all the same.
    std::vector<Message> notices;
    LeastSizes least; ///< Where the ranges of the open dimensions start.

    /// The batch's symbol, with a range up to `most`.
    Dim batchUpTo(Index most) const;
    bool hasBatchAxis() const;
    /// For a looped graph: sets the maximum, and the ports that take so many rows.
    Status loopUpTo(Index most);
};

/// Sets the batch axes and the guesses, unless they are set. Both take a lowering, and need the
/// model's own layers, which a back end that takes it whole does not see.
Status guessOpenSizes(const Model& model, CompileOptions& options);

/// Gives every open dimension a size or a range, and loops over a batch that the graph fixes.
Result<SizedGraph> lowerForSizes(const Model& model, CompileOptions options);

struct BatchLimits {
    Index maxBatch = 1;
    Index defaultBatch = 1;
};

/// Those that `lowerForSizes` gives where the batch is a dimension of the graph. Null if the model
/// or the options fix it, or are at fault. It lowers nothing.
std::optional<BatchLimits> openBatchLimits(const Model& model, const CompileOptions& options);

/// For a model that has those: with a batch up to `most`, or not at all. `least` saves finding them
/// again, which takes a lowering.
Result<SizedGraph> lowerWithOpenBatch(const Model& model, CompileOptions options, Index most,
                                      const std::optional<LeastSizes>& least);

} // namespace arenascope
