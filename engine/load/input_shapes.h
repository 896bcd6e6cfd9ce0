#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// The axis that holds the batch, by input; empty for a model that has no batch. Inputs that share
/// its name, or that start with its fixed size as the first input does, need no entry.
using BatchAxes = std::map<std::string, int>;

/// What the user says about the inputs' sizes, on top of what the model declares.
struct ShapeChoices {
    /// By input. The empty name stands for the only input.
    std::map<std::string, Shape> shapes;
    /// Named dimensions that are fixed at a size.
    std::map<std::string, Index> dims;
    /// Named dimensions that may go from 1 to a maximum between runs.
    std::map<std::string, Index> maxDims;
    /// Null to have them found. A part of a model may not show them as the whole does.
    std::optional<BatchAxes> batchAxes;
    /// The largest size that a run may compute from values. Null for the default.
    std::optional<Index> sizeCap;

    friend bool operator==(const ShapeChoices&, const ShapeChoices&) = default;
};

/// The inputs' types, once the user's choices have been laid over the model's declarations.
struct InputShapes {
    /// An extent is a number, or the name of a dimension that is still open. Where the model names
    /// none, it is "N" for axis 0, and "INPUT_AXIS" otherwise.
    using Extent = std::variant<Index, std::string>;

    /// Null for an input whose rank neither the model nor the user gives.
    std::vector<std::optional<std::vector<Extent>>> shapes;
    /// The model's name for the batch, or the size that it is fixed at. Null if it has none.
    std::optional<Extent> batch;
    /// By input; null for one that has no batch.
    std::vector<std::optional<int>> batchAxes;
    /// The batch that the user's shapes or dimensions name. It is not put into `shapes`.
    std::optional<Index> chosenBatch;
    /// The dimensions that the user's choices have fixed.
    std::map<std::string, Index> chosen;
    /// The model's default sizes that were put into `shapes`.
    std::map<std::string, Index> defaulted;

    /// The open dimensions but for the batch, each with a size that most models take.
    std::map<std::string, Index> usualSizes() const;
};

Result<InputShapes> resolveInputShapes(const Model& model, const ShapeChoices& choices);

/// Finds an input by its name; the empty name stands for the only input.
Result<std::size_t> findInput(const WrittenGraph& graph, const std::string& name);

} // namespace arenascope
