#pragma once

#include "engine/backends/cuda/kernels/walk.h"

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

    /// A scale or a bias, of either real type: one for each lane, or else one for them all.
    ARENASCOPE_ANYWHERE static Floats parameters(const Elements& from, int index, bool oneEach) {
        if (oneEach)
            return from.type == DataType::Float16 ? Lanes<Half, Count>::load(from, index)
                                                  : Lanes<float, Count>::load(from, index);
        return each([value = from.real(index)](int) { return value; });
    }

    template <class ValueOf>
    ARENASCOPE_ANYWHERE static Floats each(ValueOf valueOf) {
        Floats values{};
        ARENASCOPE_UNROLLED
        for (int lane = 0; lane < Count; ++lane)
            values[lane] = valueOf(lane);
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

/// Calls `body.run<Lanes>(arguments...)`. Its input is real, and has the type of its output.
template <class Body, class... Arguments>
ARENASCOPE_ANYWHERE void runInLanes(const Body& body, const Arguments&... arguments) {
    const bool halves = body.input.type == DataType::Float16;
    if (halves && body.lanes == kWide)
        body.template run<Lanes<Half, kWide>>(arguments...);
    else if (halves)
        body.template run<Lanes<Half, 1>>(arguments...);
    else if (body.lanes == kWide)
        body.template run<Lanes<float, kWide>>(arguments...);
    else
        body.template run<Lanes<float, 1>>(arguments...);
}

} // namespace arenascope::cuda
