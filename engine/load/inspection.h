#pragma once

#include "engine/graph/dim.h"
#include "engine/load/input_shapes.h"

namespace arenascope {

struct TensorSummary {
    std::string name;
    DataType dtype = DataType::Undefined;
    /// Null if even the rank is unknown; an extent is null if it is unknown.
    std::optional<std::vector<std::optional<Dim>>> shape;
    bool constant = false;            ///< A weight, or computed from weights alone.
    std::optional<Constant> elements; ///< A constant's, unless they are not to be had.
    std::optional<Quantization> quantization;

    static TensorSummary of(std::string name, const Constant& weight);

    /// "N×64×56×56", with "?" for what is unknown.
    std::string shapeText() const;
};

struct NodeSummary {
    std::vector<TensorSummary> inputs; ///< Without the optional ones that were left out.
    std::vector<TensorSummary> outputs;
    Index parameters = 0;
    std::optional<Index> macs; ///< At batch 1. Null while another dimension is open.
    std::optional<Error> problem;
    std::optional<Index> outputBytes; ///< On the same terms as `macs`.
    std::optional<Message> fallback;  ///< Why only a fallback can run it.
};

/// All that can be known about a model as written, without running it.
struct Inspection {
    std::shared_ptr<const Model> model;
    std::vector<TensorSummary> inputs;
    std::vector<TensorSummary> outputs;
    InputShapes inputShapes;
    std::vector<NodeSummary> nodes; ///< One for each of `model->graph.nodes`, by SourceId.
    Index parameters = 0;           ///< The elements of the weights, shapes and indices aside.
    std::optional<Index> macs;
    std::vector<Symbol> symbols; ///< Those that the shapes are written in.
    std::vector<Error> problems; ///< Those of the nodes, and of the graph as a whole.
};

/// Fails only where `choices` do not fit the model: faults in the graph are listed in the result.
Result<Inspection> inspect(std::shared_ptr<const Model> model, const ShapeChoices& choices = {});

} // namespace arenascope
