#pragma once

#include "engine/graph/model.h"

#include <set>

namespace arenascope {

/// What the user says about the inputs' sizes, on top of what the model declares.
struct ShapeChoices {
    /// By input. The empty name stands for the only input.
    std::map<std::string, Shape> shapes;
    /// Named dimensions that are fixed at a size.
    std::map<std::string, Index> dims;
    /// Named dimensions that may go from 1 to a maximum between runs.
    std::map<std::string, Index> maxDims;
};

/// The inputs' types, once the user's choices have been laid over the model's declarations.
struct InputShapes {
    /// An extent is a number, or the name of a dimension that is still open. Where the model names
    /// none, it is "N" for the batch, and "INPUT_AXIS" otherwise.
    using Extent = std::variant<Index, std::string>;

    /// Null for an input whose rank neither the model nor the user gives.
    std::vector<std::optional<std::vector<Extent>>> shapes;
    /// The batch is axis 0 of the first input: the model's name for it, or the size it is fixed at.
    std::optional<Extent> batch;
    /// The batch that the user's shapes or dimensions name. It is not put into `shapes`.
    std::optional<Index> chosenBatch;
    /// Inputs that start with the fixed batch's size by chance: their given shape is not the
    /// batch's.
    std::set<std::size_t> outsideBatch;
    /// The model's default sizes that were put into `shapes`.
    std::map<std::string, Index> defaulted;
};

Result<InputShapes> resolveInputShapes(const WrittenGraph& graph, const ShapeChoices& choices);

/// Finds an input by its name; the empty name stands for the only input.
Result<std::size_t> findInput(const WrittenGraph& graph, const std::string& name);

} // namespace arenascope
