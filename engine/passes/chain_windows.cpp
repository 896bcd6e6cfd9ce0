#include "engine/graph/ops/fused.h"
#include "engine/graph/ops/pooling.h"
#include "engine/passes/editor.h"
#include "engine/passes/fuse.h"

namespace arenascope {
namespace {

using ops::WindowChain;

/// Each link adds to the rows that two threads both compute.
constexpr std::size_t kMostLinks = 6;

double mostBytes(const TensorType& type) {
    return static_cast<double>(type.elements().bounds().high) * sizeof(float);
}

bool hasFixedImages(const TensorType& type) {
    return type.rank() == 4 && std::all_of(type.shape.begin() + 1, type.shape.end(),
                                           [](auto& dim) { return dim.constant() > 0; });
}

class ChainMaker {
public:
    explicit ChainMaker(const ChainLimits& limits) : limits_(limits) {}

    void operator()(GraphEditor& editor, Node& node) const {
        const Graph& graph = editor.graph();
        Node* producer = editor.exclusiveProducer(node.input(0));
        if (producer == nullptr || !canBeLink(graph, node))
            return;
        WindowChain chain;
        if (const auto* earlier = producer->op.as<WindowChain>())
            chain = *earlier;
        else if (canBeLink(graph, *producer))
            append(chain, graph, *producer);
        if (chain.links.empty() || chain.links.size() == kMostLinks ||
            residualOf(chain.links.back()) != kAbsent)
            return;
        // Once a band is in the cache, a link that reads each pixel once costs nothing to add.
        const bool isFree = chain.links.size() > 1 && tapsOf(graph, node) == 1;
        append(chain, graph, node);
        if ((!isFree && mostBytes(graph.type(node.input(0))) < limits_.leastImageBytes) ||
            haloBytes(graph, node) > limits_.mostHaloBytes ||
            weightBytes(graph, chain) > limits_.mostWeightBytes)
            return;
        const ValueId data = chain.links.front().input(0);
        editor.replace(node, std::move(chain), {data, residualOf(node)});
        editor.absorb(node, *producer);
    }

private:
    static ValueId residualOf(const Node& link) { return link.input(ops::FusedResidual); }

    static const Constant* weightsOf(const Graph& graph, const Node& link) {
        return graph.constant(link.input(ops::FusedWeights));
    }

    static Index tapsOf(const Graph& graph, const Node& link) {
        const Constant* weights = weightsOf(graph, link);
        return weights != nullptr ? weights->shape().elements(2, 4) : 0;
    }

    /// A wide window over many channels is bound by arithmetic, and has better ways to run alone.
    static bool canBeLink(const Graph& graph, const Node& node) {
        constexpr Index kFewChannels = 4;
        const bool isPool = node.op.as<ops::Pool>() != nullptr;
        if ((!isPool && !node.op.as<ops::FusedConv>()) || node.output() == kAbsent ||
            graph.type(node.output()).dtype != DataType::Float32 ||
            graph.type(node.output()).layout != Layout::ChannelsLast ||
            !hasFixedImages(graph.type(node.input(0))) ||
            !hasFixedImages(graph.type(node.output())))
            return false;
        return isPool || tapsOf(graph, node) == 1 ||
               weightsOf(graph, node)->shape()[1] <= kFewChannels;
    }

    static void append(WindowChain& chain, const Graph& graph, const Node& link) {
        chain.links.push_back(link);
        chain.output = graph.type(link.output());
        chain.allMacs = chain.allMacs + graph.macs(link);
    }

    static double haloBytes(const Graph& graph, const Node& link) {
        const auto* pool = link.op.as<ops::Pool>();
        const ops::Window& window =
            pool != nullptr ? pool->window : link.op.as<ops::FusedConv>()->conv.window;
        const Index taps = pool != nullptr ? window.kernel[0] : weightsOf(graph, link)->shape()[2];
        const Index rows = (taps - 1) * window.dilation(0) + 1 - window.stride(0);
        return static_cast<double>(rows) *
               static_cast<double>(largest(graph.type(link.input(0)).shape).elements(2, 4)) *
               sizeof(float);
    }

    static double weightBytes(const Graph& graph, const WindowChain& chain) {
        double bytes = 0;
        for (const Node& link : chain.links)
            if (weightsOf(graph, link) != nullptr)
                bytes += mostBytes(graph.type(link.input(ops::FusedWeights)));
        return bytes;
    }

    ChainLimits limits_;
};

} // namespace

void chainWindows(Graph& graph, const ChainLimits& limits) {
    GraphEditor::forEachNode(graph, ChainMaker(limits));
}

} // namespace arenascope
