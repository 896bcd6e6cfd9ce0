#pragma once

#include "engine/backends/fallback.h"
#include "engine/backends/kernel.h"
#include "engine/graph/graph.h"

namespace arenascope {

class HandOver;

struct Step {
    Node
        node; ///< Its operands, requirements and sources. One node may stand for a whole partition.
    Kernel kernel;
    std::string backend;
    Dim macs; ///< Set by the schedule, which then forgets the inputs that the kernel has packed.
    /// The nodes that a runtime has passed on inside this step.
    std::vector<Fallback> fallbacks;
};

/// Makes a kernel of a whole graph, with a plan of its own inside its scratch. Its outputs' shapes
/// say how much room they have, and it sets them.
using BodyCompiler = std::function<Result<Kernel>(const Graph& body)>;

struct PrepareContext {
    int threads = 1;
    /// Takes the share of the work that is done, from 0 to 1, and fails once it is cancelled.
    std::function<Status(float)> report = [](float) { return Status(); };
    BodyCompiler compileBody;
    /// As in Program, for a back end with a device.
    std::span<const std::vector<Index>> plannedSizes;
    std::optional<int> batchSymbol;
};

/// What a Program says of its back end's work, besides the steps.
struct PreparationSummary {
    std::string card;              ///< Empty unless it runs on one.
    std::optional<double> buildMs; ///< The part of preparing that a cache saves next time.
    std::vector<Message> notices;
};

/// One serves one compilation. Its BackendDescriptor makes it.
class Backend {
public:
    virtual ~Backend() = default;

    virtual std::string_view name() const = 0;
    /// Where its tensors lie; the empty name is the host's memory. A back end with another memory
    /// also finds MemoryCopy nodes in its partitions.
    virtual std::string memory() const { return {}; }
    /// Set if that memory is not for the host's code to touch. Only the first back end may have
    /// one.
    virtual std::shared_ptr<const Device> device() const { return nullptr; }
    /// A refusal gives its reason. It reads no weights.
    virtual Status supports(const Graph& graph, const Node& node) const = 0;
    /// `partition` has only nodes that `supports` accepted. The back end may rewrite them and add
    /// values, but the steps still read the partition's inputs and write its outputs.
    virtual Result<std::vector<Step>> prepare(Graph& partition,
                                              const PrepareContext& context) const = 0;
    /// Asked of the first back end, once all is prepared. It may still refuse the model.
    virtual Result<PreparationSummary> summarize() const {
        return PreparationSummary{.card = device() ? device()->name() : std::string()};
    }
    /// Null unless it reads models as they are written.
    virtual const HandOver* handOver() const { return nullptr; }
};

} // namespace arenascope
