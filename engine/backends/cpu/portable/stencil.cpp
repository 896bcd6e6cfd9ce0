#include "engine/backends/cpu/portable/stencil.h"

namespace arenascope::cpu {
namespace {

/// The element that stands in for `position`, or -1 for a zero.
Index paddedPosition(Index position, Index extent, Stencil::Padding padding, bool alignCorners) {
    if (position >= 0 && position < extent)
        return position;
    if (padding == Stencil::Padding::Zeros || extent == 0)
        return -1;
    if (padding == Stencil::Padding::Border || extent == 1)
        return std::clamp<Index>(position, 0, extent - 1);
    const Index period = 2 * (alignCorners ? extent - 1 : extent);
    const Index phase = position - floorDivide(position, period) * period;
    return phase < extent ? phase : period - phase - (alignCorners ? 0 : 1);
}

double stencilWeight(Stencil::Mode mode, double distance) {
    constexpr double kSharpness = -0.75; // Keys's parameter, as PyTorch and OpenCV set it.
    if (mode != Stencil::Mode::Cubic)
        return 1 - distance;
    return distance <= 1
               ? ((kSharpness + 2) * distance - (kSharpness + 3)) * distance * distance + 1
               : kSharpness * (((distance - 5) * distance + 8) * distance - 4);
}

} // namespace

void Stencil::addAxis(double coordinate, Index extent, Mode mode, Padding padding,
                      bool alignCorners) noexcept {
    constexpr double kFarthest = 0x1p52;
    coordinate = std::clamp(coordinate, -kFarthest, kFarthest);
    if (mode == Mode::Nearest)
        coordinate = std::nearbyint(coordinate);
    const Index width = mode == Mode::Cubic ? 4 : mode == Mode::Linear ? 2 : 1;
    const Index first = fromReal<Index>(std::floor(coordinate)) - (width - 1) / 2;

    std::array<Tap, 4> along{};
    std::size_t count = 0;
    for (Index at = first; at < first + width; ++at)
        if (const Index source = paddedPosition(at, extent, padding, alignCorners); source >= 0)
            along[count++] = {source,
                              stencilWeight(mode, std::abs(coordinate - static_cast<double>(at)))};

    // From the back, so that no tap is overwritten before it has been spread.
    for (std::size_t old = count_; old-- > 0;) {
        const Tap tap = taps_[old];
        for (std::size_t i = 0; i < count; ++i)
            taps_[old * count + i] = {tap.offset * extent + along[i].offset,
                                      tap.weight * along[i].weight};
    }
    count_ *= count;
}

} // namespace arenascope::cpu
