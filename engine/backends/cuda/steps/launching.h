#pragma once

#include "engine/backends/cuda/steps/site.h"
#include "engine/graph/ops/window.h"

// From a run's views to a kernel's arguments. None of this allocates.

namespace arenascope::cuda {

/// Kernels count in `int`, with room for a loop to step past its end.
inline constexpr Index kMostElements = INT32_MAX - (1 << 20);

/// For a count or an extent of a tensor, all of which are within kMostElements.
constexpr int narrow(Index count) {
    return static_cast<int>(count);
}

inline Queue& queueOf(const RunContext& context) noexcept {
    return static_cast<Queue&>(*context.queue);
}

template <class Body>
RunStatus launch(const RunContext& context, const Body& body) noexcept {
    return body.count > 0 ? queueOf(context).stream().launch(body) : RunStatus();
}

inline Elements elementsOf(const TensorView& view, Index first = 0) noexcept {
    return view.present() ? Elements{view.raw() + first * byteSize(view.type), view.type}
                          : Elements{};
}

/// Axes that every tensor can walk as one are merged, since each costs a division.
template <int Tensors>
Walk<Tensors> walkOf(const Shape& extents, const std::array<Shape, Tensors>& strides) noexcept {
    Walk<Tensors> walk;
    for (int axis = 0; axis < extents.rank(); ++axis) {
        if (extents[axis] == 1)
            continue;
        bool merges = walk.rank > 0;
        for (int tensor = 0; tensor < Tensors && merges; ++tensor)
            merges = walk.strides[tensor][walk.rank - 1] == strides[tensor][axis] * extents[axis];
        if (!merges)
            ++walk.rank;
        walk.extents[walk.rank - 1] = narrow(walk.extents[walk.rank - 1] * extents[axis]);
        for (int tensor = 0; tensor < Tensors; ++tensor)
            walk.strides[tensor][walk.rank - 1] = narrow(strides[tensor][axis]);
    }
    return walk;
}

/// Elements that lie `strides` apart.
struct Strided {
    Elements first;
    Shape strides;
};

inline Strided dense(const TensorView& view) noexcept {
    return {elementsOf(view), view.shape.strides()};
}

inline RunStatus copy(const RunContext& context, const Shape& extents, const Strided& from,
                      const Strided& to) noexcept {
    return launch(context,
                  Copy{narrow(extents.elements()), walkOf<2>(extents, {from.strides, to.strides}),
                       from.first, to.first});
}

inline RunStatus fill(const RunContext& context, const Elements& elements, Index count,
                      Index value) noexcept {
    return launch(context, Fill{.count = narrow(count), .values = {{value}}, .output = elements});
}

/// The least of `planned` that holds `extent`; the extent itself where there are none.
inline Index roundedUp(std::span<const Index> planned, Index extent) noexcept {
    const auto found = std::ranges::lower_bound(planned, extent);
    return found != planned.end() ? *found : extent;
}

constexpr std::size_t alignedBytes(Index elements, DataType type) {
    return roundUp(elements * static_cast<Index>(byteSize(type)), kDeviceAlignment);
}

/// An image-like tensor's extents by meaning, at one run's sizes.
struct Images {
    Images(const Shape& shape, Layout layout) noexcept
        : batch(narrow(shape[0])), channelsLast(layout == Layout::ChannelsLast),
          channels(narrow(channelsLast ? shape.back() : shape[1])),
          spatial(channelsLast ? shape.slice(1, shape.rank() - 1) : shape.slice(2, shape.rank())) {}

    /// Elements from one pixel to the next.
    int inner() const noexcept { return channelsLast ? channels : 1; }

    int batch;
    bool channelsLast;
    int channels;
    Shape spatial;
};

inline int channelAxisOf(const TensorType& type) {
    return type.layout == Layout::ChannelsLast ? type.rank() - 1 : 1;
}

/// Refuses more than three spatial axes, and steps so long that a position would overflow.
Status checkSweep(const ops::Window& window, const TensorType& data);
Sweep sweepOf(const ops::WindowGeometry& geometry) noexcept;

} // namespace arenascope::cuda
