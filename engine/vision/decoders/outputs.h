#pragma once

#include "engine/vision/model_ports.h"
#include "engine/vision/port_coding.h"

#include <functional>

namespace arenascope {

/// Rows of numbers, such as one for each box.
struct Table {
    const float* values = nullptr;
    Index rows = 0;
    Index columns = 0;
    Index rowStride = 0;
    Index columnStride = 1;

    float at(Index row, Index column) const {
        return values[row * rowStride + column * columnStride];
    }
    Table slice(Index firstColumn, Index count) const {
        return {values + firstColumn * columnStride, rows, count, rowStride, columnStride};
    }
    Table transposed() const { return {values, columns, rows, columnStride, rowStride}; }
};

/// One image's part of one of a model's outputs.
struct Output {
    std::string name;
    TensorView tensor;
    const float* values = nullptr;    ///< The same elements. Null while only the shape is known.
    bool probabilities = false;       ///< The graph ends in a sigmoid or a softmax.
    bool fixed = true;                ///< False if its shape depends on the image.
    std::optional<PortCoding> coding; ///< `values` are then what the codes stand for.

    Index elements() const { return tensor.elements(); }
    std::span<const float> span() const { return {values, static_cast<std::size_t>(elements())}; }
    bool nameHas(std::initializer_list<std::string_view> words) const;

    /// Whether no more than one axis is longer than 1.
    bool isVector() const;
    /// Its last two axes. Null if another is longer than 1.
    std::optional<Table> table() const;
    /// As an image of any number of channels. Null unless its rank is 4, or 3 for one channel.
    /// The layout is the one that gives it the proportions of `input`.
    std::optional<ImageInput> grid(const ImageInput& input) const;
};

using Outputs = std::span<const Output>;

/// What is known of a model before it has seen an image.
struct ModelFacts {
    const Model* model = nullptr;
    ImageInput input;
    std::vector<Output> outputs; ///< At their largest, with no values.
    /// Runs the model on a blank input, once, for what shapes do not tell.
    std::function<Result<Outputs>()> probe;

    static ModelFacts of(const Program& program, const ImageInput& input);

    /// The refusal of a decoder that takes `wanted`, with the shapes that it got.
    Failure misfit(std::string_view wanted) const;
};

} // namespace arenascope
