#pragma once

#include "tests/gpu/stand_in/graph_parts.h"

namespace arenascope::stand_in {

/// A tensor of a graph, as N×C×D×H×W.
struct GraphTensor {
    std::int64_t id = 0;
    DataType type{};
    std::array<std::int64_t, 5> extents{};
    std::array<std::int64_t, 5> strides{};

    std::size_t elements() const;
    std::size_t bytes() const { return elements() * byteSize(type); }
};

/// The graphs that cuDNN's compiled engines take: a convolution or its gradient, and then perhaps
/// a residual and a bias.
struct Convolution {
    /// Requires that its shapes and links agree.
    static Convolution of(const Part& graph);

    /// What runs it, and what that touches. `places` goes by the tensors' ids.
    Work workOn(const std::map<std::int64_t, void*>& places, bool rounds) const;

    bool isGradient = false; ///< It goes from y to x.
    GraphTensor x;
    GraphTensor w;
    GraphTensor y;
    std::array<std::int64_t, 3> padding{};
    std::array<std::int64_t, 3> strides{};
    std::array<std::int64_t, 3> dilations{};
    std::optional<GraphTensor> residual;
    std::optional<GraphTensor> bias;
    GraphTensor output;
};

} // namespace arenascope::stand_in
