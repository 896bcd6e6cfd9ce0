#pragma once

#include "engine/graph/graph.h"

namespace arenascope::quantize {

/// What a node can do with codes.
enum class Role {
    None,
    Layer,    ///< A 2-D convolution, or a product with constant weights.
    Clamp,    ///< A ReLU or a Clip that runtimes merge into the layer or the sum before it.
    Function, ///< Part of an element-wise function of one tensor, which becomes a table.
    Move,     ///< It only picks elements, so its result has its input's coding.
    Join,     ///< A sum, a gate, a concatenation, or a scale for each channel.
    Average,
};

struct Layer {
    std::size_t node = 0;
    std::size_t last = 0; ///< The node that adds its bias, which for a MatMul is another.
    ValueId data = kAbsent;
    ValueId weights = kAbsent;
    ValueId bias = kAbsent;
    ValueId result = kAbsent; ///< With the bias.
    bool isConv = false;
    bool takesBias = false; ///< Its operator has an input for one.
    int outputAxis = 0;     ///< Of the weights.
    Index outputs = 0;
    Index groups = 1;
    bool isHead = false;      ///< No layer follows it, so its result stays in float.
    bool isActivated = false; ///< Only an activation reads its node's result.

    /// Of its data and its result.
    int channelAxis(int rank) const { return isConv ? 1 : rank - 1; }
};

/// A float32 graph, with what quantising needs to know of its structure.
class Network {
public:
    explicit Network(Graph graph);

    const Graph& graph() const { return graph_; }
    const std::vector<Layer>& layers() const { return layers_; }
    Role role(std::size_t node) const { return roles_[node]; }

    const std::vector<std::size_t>& readers(ValueId value) const { return readers_[value]; }
    std::optional<std::size_t> producer(ValueId value) const { return producers_[value]; }
    /// Null if several nodes read it, or none, or if it is an output.
    std::optional<std::size_t> onlyReader(ValueId value) const;
    bool leadsToLayer(ValueId value) const { return leadsToLayer_[value]; }

    /// The inputs that a node would read as codes.
    std::vector<ValueId> dataOf(std::size_t node) const;
    /// Whether all that reads it is more of an element-wise function.
    bool feedsOnlyFunctions(ValueId value) const;
    /// The tensor that it was moved from, whose coding it shares; or else itself.
    ValueId sourceOf(ValueId value) const;
    /// Where the error is measured: after the last layers, and before any decoding.
    std::vector<ValueId> features() const;

private:
    bool isOutput(ValueId value) const { return std::ranges::count(graph_.outputs, value) > 0; }
    std::optional<Layer> layerAt(std::size_t index) const;
    /// `origins` has, for each value, the tensor that it is an element-wise function of.
    Role roleOf(std::size_t index, std::vector<ValueId>& origins) const;

    Graph graph_;
    std::vector<std::vector<std::size_t>> readers_;
    std::vector<std::optional<std::size_t>> producers_;
    std::vector<Role> roles_;
    std::vector<Layer> layers_;
    std::vector<bool> leadsToLayer_;
};

/// Lets each layer take on the batch norms, scales and shifts that follow it.
void foldIntoLayers(Graph& graph);

} // namespace arenascope::quantize
