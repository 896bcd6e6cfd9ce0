#include "engine/backends/cpu/portable/resize_taps.h"

#include <cmath>

namespace arenascope::cpu {
namespace {

using ops::Resize;

double sourceCoordinate(Resize::Coordinates mode, const ResizedAxis& axis, double x) {
    using enum Resize::Coordinates;
    const auto input = static_cast<double>(axis.input);
    const auto output = static_cast<double>(axis.output);
    const double halfPixel = (x + 0.5) / axis.scale - 0.5;
    const double share = output > 1 ? x / (output - 1) : 0.5;
    switch (mode) {
    case HalfPixel: break;
    case HalfPixelSymmetric: return halfPixel + input / 2 * (1 - output / (axis.scale * input));
    case PytorchHalfPixel: return axis.output > 1 ? halfPixel : 0;
    case AlignCorners: return output > 1 ? x * (input - 1) / (output - 1) : 0;
    case Asymmetric: return x / axis.scale;
    case TfHalfPixelForNn: return (x + 0.5) / axis.scale;
    case TfCropAndResize:
        return (axis.regionStart + share * (axis.regionEnd - axis.regionStart)) * (input - 1);
    }
    return halfPixel;
}

double nearestSource(Resize::Rounding rounding, double x) {
    using enum Resize::Rounding;
    // Scales are floats, so a coordinate that is meant to be whole or a half is only nearly so.
    x = static_cast<float>(x);
    switch (rounding) {
    case RoundPreferFloor: return std::ceil(x - 0.5);
    case RoundPreferCeil: return std::floor(x + 0.5);
    case Floor: return std::floor(x);
    case Ceil: break;
    }
    return std::ceil(x);
}

double filterWeight(const Resize& op, double distance) {
    const double a = op.cubicCoefficient;
    const double d = std::abs(distance);
    if (op.mode == Resize::Mode::Linear)
        return std::max(1 - d, 0.0);
    if (d <= 1)
        return ((a + 2) * d - (a + 3)) * d * d + 1;
    return d < 2 ? ((a * d - 5 * a) * d + 8 * a) * d - 4 * a : 0;
}

} // namespace

std::span<const Tap> tapsFor(const Resize& op, const ResizedAxis& axis, Index position,
                             Tap* taps) noexcept {
    const Index last = axis.input - 1;
    const double x = sourceCoordinate(op.coordinates, axis, static_cast<double>(position));
    const bool inside = x >= 0 && x <= static_cast<double>(last);
    if (op.coordinates == Resize::Coordinates::TfCropAndResize && !inside)
        return {};
    if (op.mode == Resize::Mode::Nearest) {
        taps[0] = {std::clamp<Index>(std::llround(nearestSource(op.rounding, x)), 0, last), 1};
        return {taps, 1};
    }

    // Antialiasing widens the filter by as much as the axis shrinks.
    const double squeeze = op.antialias ? std::min(axis.scale, 1.0) : 1;
    const double reach = (op.mode == Resize::Mode::Linear ? 1 : 2) / squeeze;
    std::size_t count = 0;
    double total = 0;
    for (Index at = std::llround(std::ceil(x - reach)); static_cast<double>(at) <= x + reach;
         ++at) {
        const Index source = std::clamp<Index>(at, 0, last);
        const double weight = filterWeight(op, (static_cast<double>(at) - x) * squeeze);
        if (weight == 0 || (op.excludeOutside && source != at))
            continue;
        if (count == 0 || taps[count - 1].source != source)
            taps[count++] = {source, 0};
        taps[count - 1].weight += weight;
        total += weight;
    }
    for (Tap& tap : std::span(taps, count))
        tap.weight /= total;
    return {taps, count};
}

} // namespace arenascope::cpu
