#include "engine/quantize/histogram.h"

#include <bit>

namespace arenascope::quantize {
namespace {

struct Bin {
    float value;
    float read; ///< What the reader makes of it.
    double count;
};

ops::Coding codingFor(float low, float high) {
    constexpr float kLeastScale = 0x1p-30F;
    const float scale = high > low ? std::max((high - low) / 255, kLeastScale) : 1;
    return {.zeroPoint = static_cast<int>(std::lround(-low / scale)), .scale = scale};
}

double errorOf(const ops::Coding& coding, std::span<const Bin> bins,
               const std::function<float(float)>& reader) {
    std::array<float, 256> read{};
    for (int code = 0; code < 256; ++code)
        read[code] = reader(static_cast<float>(code - coding.zeroPoint) * coding.scale);
    double total = 0;
    for (const Bin& bin : bins) {
        const double code = std::rint(double{bin.value} / coding.scale) + coding.zeroPoint;
        const double error = read[static_cast<int>(std::clamp(code, 0.0, 255.0))] - bin.read;
        total += error * error * bin.count;
    }
    return total;
}

} // namespace

void Histogram::add(std::span<const float> numbers) {
    float least = least_;
    float most = most_;
    for (const float number : numbers) {
        least = std::min(least, number);
        most = std::max(most, number);
        std::uint32_t& count = counts_[(std::bit_cast<std::uint32_t>(number) + 0x8000) >> 16];
        count += count != UINT32_MAX;
    }
    least_ = least;
    most_ = most;
}

ops::Coding Histogram::bestCoding(const std::function<float(float)>& reader) const {
    std::vector<Bin> bins;
    const float negligible = (most_ - least_) * 0x1p-16F;
    for (std::uint32_t bits = 0; bits < counts_.size(); ++bits) {
        const float value = std::clamp(std::bit_cast<float>(bits << 16), least_, most_);
        if (counts_[bits] > 0 && std::abs(value) > negligible)
            bins.push_back({value, reader(value), static_cast<double>(counts_[bits])});
    }

    // Each end in turn, in steps of 5% down to a sixtieth.
    constexpr int kSteps = 80;
    const std::array whole{least_, most_};
    std::array best = whole;
    double leastError = errorOf(codingFor(least_, most_), bins, reader);
    for (const int end : {0, 1, 0, 1}) {
        std::array range = best;
        range[end] = whole[end];
        for (int step = 0; step < kSteps && whole[end] != 0; ++step, range[end] *= 0.95F) {
            if (const double error = errorOf(codingFor(range[0], range[1]), bins, reader);
                error < leastError) {
                leastError = error;
                best = range;
            }
        }
    }
    return codingFor(best[0], best[1]);
}

} // namespace arenascope::quantize
