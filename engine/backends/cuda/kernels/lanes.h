#pragma once

#include "engine/backends/cuda/kernels/elements.h"

// For the kernels that take most of the time. With the type known, a thread's loads overlap; and
// with several lanes, one load and one index serve them all.

namespace arenascope::cuda {

inline constexpr int kWide = 4;

/// How many neighbours a thread can take, if they must lie within a stretch of this length.
constexpr int lanesWithin(int stretch) {
    return stretch % kWide == 0 ? kWide : 1;
}

template <class Real, int Count>
struct Lanes {
    static constexpr int kCount = Count;
    using Floats = Row<float, Count>;

    /// `index` is a multiple of the count.
    ARENASCOPE_ANYWHERE static Floats load(const Elements& from, int index) {
        const Packed packed = *packedAt(from, index);
        Floats values{};
        for (int lane = 0; lane < Count; ++lane)
            values[lane] = static_cast<float>(packed.lanes[lane]);
        return values;
    }

    ARENASCOPE_ANYWHERE static void store(const Elements& to, int index, const Floats& values) {
        Packed packed{};
        for (int lane = 0; lane < Count; ++lane)
            packed.lanes[lane] = Real(values[lane]);
        *packedAt(to, index) = packed;
    }

private:
    struct alignas(sizeof(Real) * Count) [[gnu::may_alias]] Packed {
        Real lanes[Count]; // NOLINT(modernize-avoid-c-arrays)
    };

    ARENASCOPE_ANYWHERE static Packed* packedAt(const Elements& elements, int index) {
        return reinterpret_cast<Packed*>(static_cast<Real*>(elements.data) + index);
    }
};

/// Calls `body.run<Lanes>(first element)`. Its output is real, and has the type of what it loads as
/// lanes.
template <class Body>
ARENASCOPE_ANYWHERE void runInLanes(const Body& body, int number) {
    const bool halves = body.output.type == DataType::Float16;
    if (halves && body.lanes == kWide)
        body.template run<Lanes<Half, kWide>>(number * kWide);
    else if (halves)
        body.template run<Lanes<Half, 1>>(number);
    else if (body.lanes == kWide)
        body.template run<Lanes<float, kWide>>(number * kWide);
    else
        body.template run<Lanes<float, 1>>(number);
}

} // namespace arenascope::cuda
