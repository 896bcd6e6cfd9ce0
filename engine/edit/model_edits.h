#pragma once

#include "engine/load/input_shapes.h"

namespace arenascope {

/// What to change in a model. The fields take effect in their order, so they go by the names in the
/// file.
struct ModelEdits {
    using Texts = std::map<std::string, std::string, std::less<>>;

    std::vector<std::string> outputs; ///< The tensors to end at; empty for its own outputs.
    std::vector<std::string> inputs;  ///< Tensors that become inputs.
    std::vector<std::string> removed; ///< Nodes whose readers get their input instead.
    bool opensBatch = false;
    Texts sizes; ///< New declarations of inputs, such as "N,3,height,width".
    bool simplifies = false;
    Texts names;    ///< New ones for inputs and outputs.
    Texts metadata; ///< An empty value removes its key.

    bool operator==(const ModelEdits&) const = default;
    bool empty() const { return *this == ModelEdits(); }
    ModelEdits cutAlone() const { return {outputs, inputs}; }
    /// Whether they need the graph in ONNX's terms.
    bool rewrites() const { return opensBatch || !sizes.empty() || simplifies; }
    /// What the file calls a tensor of the edited model.
    std::string nameInFile(const std::string& name) const;
    /// A line for each.
    std::vector<Message> listed() const;
};

/// An edit that would break the graph is refused. One that `rewrites` first turns
/// another format into ONNX, and fixes `shapes` in the inputs. The notices are those of the
/// edits alone.
Result<std::shared_ptr<const Model>> applyEdits(const std::shared_ptr<const Model>& model,
                                                const ModelEdits& edits,
                                                const ShapeChoices& shapes = {});

/// The outputs that a model has if it ends at these tensors, but keeps those that do not follow
/// from them.
std::vector<std::string> outputsWithBranchEndedAt(const WrittenGraph& graph,
                                                  std::vector<std::string> ends);

/// Without the edits of what the cut has taken away.
ModelEdits editsWithinCut(const std::shared_ptr<const Model>& model, ModelEdits edits);

/// Without those for the inputs and the dimensions that an edit has taken away.
ShapeChoices choicesThatFit(const Model& edited, ShapeChoices shapes);

} // namespace arenascope
