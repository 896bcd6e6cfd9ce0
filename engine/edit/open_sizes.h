#pragma once

#include "engine/compile/sized_graph.h"

namespace arenascope {

/// A file states no ranges, and whatever a narrower one proved would be written as a constant.
inline constexpr Index kAnySize = INT32_MAX;

/// With the batch and every dimension that `choices` leave open at any size, as far as it lowers
/// so.
Result<SizedGraph> lowerWithOpenSizes(const Model& model, const ShapeChoices& choices);

/// Each open size gets a usual one, or the least that the layers take if that is more.
Result<SizedGraph> lowerForTrial(const Model& model, const SizedGraph& open);

/// It takes the graph, and names its outputs as the model does.
Graph simplifiedGraph(SizedGraph& sized);
/// Such a graph as a model in ONNX's terms, which stands for `model` and keeps its files.
Result<Model> loweredAsOnnx(const Model& model, SizedGraph sized);

/// For when the inputs' sizes change. The outputs keep their ranks.
void forgetSizesAfterInputs(WrittenGraph& graph);

/// With `choices` fixed in its inputs. Outputs get the shapes that are inferred, where that makes
/// their own stale or where they have no sizes, as after a cut.
Result<Model> redeclared(Model model, const ShapeChoices& choices = {});

} // namespace arenascope
