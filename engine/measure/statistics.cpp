#include "engine/measure/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

namespace arenascope {
namespace {

constexpr double kNormal975 = 1.96;

double student975(double freedom) {
    constexpr std::array kFirst{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262};
    const double whole = std::max(1.0, std::floor(freedom + 1e-9));
    if (whole <= kFirst.size())
        return kFirst[static_cast<std::size_t>(whole) - 1];
    return kNormal975 + 2.372 / whole + 2.823 / (whole * whole); // Fisher's expansion.
}

Mean meanOf(std::span<const Observation> group, double Observation::* field) {
    std::vector<double> values(group.size());
    std::ranges::transform(group, values.begin(), field);
    return Mean::of(values);
}

/// How many of the counts 0, 1, 2... lie in the lowest 1% of a binomial distribution.
std::size_t countsInLowerTail(std::size_t tries, double chance) {
    constexpr double kTail = 0.01;
    const auto n = static_cast<double>(tries);
    double logTerm = n * std::log1p(-chance); // The term itself can be too small for a double.
    double sum = 0;
    std::size_t count = 0;
    for (; count < tries && (sum += std::exp(logTerm)) < kTail; ++count) {
        const auto k = static_cast<double>(count);
        logTerm += std::log((n - k) / (k + 1) * chance / (1 - chance));
    }
    return count;
}

Percentile percentileOf(std::span<const double> sorted, double fraction) {
    Percentile percentile;
    if (const std::size_t below = countsInLowerTail(sorted.size(), fraction); below > 0)
        percentile.lowMs = sorted[below - 1];
    if (const std::size_t late = mostLateAmong(sorted.size(), fraction); late > 0) {
        percentile.ms = quantile(sorted, fraction);
        percentile.highMs = sorted[sorted.size() - late];
    }
    return percentile;
}

} // namespace

std::size_t mostLateAmong(std::size_t samples, double fraction) {
    return std::max<std::size_t>(countsInLowerTail(samples, 1 - fraction), 1) - 1;
}

std::size_t samplesToProve(double fraction, std::size_t late) {
    std::size_t tooFew = 0;
    std::size_t enough = 1;
    const auto isEnough = [&](std::size_t samples) {
        return mostLateAmong(samples, fraction) >= std::max<std::size_t>(late, 1);
    };
    while (!isEnough(enough))
        tooFew = std::exchange(enough, 2 * enough);
    while (enough - tooFew > 1) {
        const std::size_t middle = std::midpoint(tooFew, enough);
        (isEnough(middle) ? enough : tooFew) = middle;
    }
    return enough;
}

Mean Mean::of(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return {mean, count > 1 ? squares / (count - 1) / count : HUGE_VAL, count - 1};
}

Mean Mean::minus(const Mean& other) const {
    const double sum = variance + other.variance;
    if (sum == 0 || std::isinf(sum))
        return {value - other.value, sum, 1};
    return {value - other.value, sum,
            sum * sum /
                (variance * variance / freedom + other.variance * other.variance / other.freedom)};
}

Confidence Mean::interval() const {
    const double reach = student975(freedom) * std::sqrt(variance);
    return {value - reach, value + reach};
}

Mean adjustedDifference(std::span<const Observation> first, std::span<const Observation> second) {
    // Sums of squares and products within the groups, of conditions x and values y.
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (const auto group : {first, second}) {
        const Observation centre{meanOf(group, &Observation::value).value,
                                 meanOf(group, &Observation::condition).value};
        for (const auto [value, condition] : group) {
            xx += (condition - centre.condition) * (condition - centre.condition);
            xy += (condition - centre.condition) * (value - centre.value);
            yy += (value - centre.value) * (value - centre.value);
        }
    }
    const Mean plain =
        meanOf(second, &Observation::value).minus(meanOf(first, &Observation::value));
    if (std::isinf(plain.variance))
        return plain;
    const double shift = meanOf(second, &Observation::condition).value -
                         meanOf(first, &Observation::condition).value;
    const auto n = static_cast<double>(first.size());
    const auto m = static_cast<double>(second.size());
    const double freedom = n + m - 3;
    if (xx < 1e-12 && std::abs(shift) < 1e-12)
        return plain;
    // Conditions that hardly vary say little of the slope, which is then taken as 1 ± 0.5.
    constexpr double kSlopeVariance = 0.25;
    const double unexplained = std::max(1e-12, yy - xy * xy / std::max(xx, 1e-12)) / freedom;
    const double prior = unexplained / kSlopeVariance;
    // Noise in the conditions flattens that slope. The true one lies between it and that of the
    // reverse regression, and of those the nearest to 1 is taken.
    const double slope =
        std::max((xy + prior) / (xx + prior), std::min(1.0, yy / std::max(xy, 1e-12)));
    const double scatter = std::max(1e-12, yy - 2 * slope * xy + slope * slope * xx) / freedom;
    return {plain.value - slope * shift,
            scatter * (1 / n + 1 / m) + unexplained * shift * shift / (xx + prior), freedom};
}

double median(std::span<const double> values) {
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    return quantile(sorted, 0.5);
}

Confidence medianInterval(std::span<const double> samples,
                          std::span<const std::size_t> roundSizes) {
    std::vector<double> sorted(samples.begin(), samples.end());
    std::ranges::sort(sorted);
    const auto count = static_cast<double>(sorted.size());
    const auto outside =
        static_cast<std::size_t>(std::max(0.0, (count - 1 - kNormal975 * std::sqrt(count)) / 2));
    Confidence range{sorted[outside], sorted[sorted.size() - 1 - outside]};
    if (roundSizes.size() < 2)
        return range;

    std::vector<double> medians;
    for (const std::size_t size : roundSizes) {
        medians.push_back(median(samples.first(size)));
        samples = samples.subspan(size);
    }
    const Confidence ofRounds = Mean::of(medians).interval();
    const double reach = (ofRounds.high - ofRounds.low) / 2;
    const double middle = quantile(sorted, 0.5);
    return {std::clamp(middle - reach, sorted.front(), range.low),
            std::clamp(middle + reach, range.high, sorted.back())};
}

double quantile(std::span<const double> sorted, double fraction) {
    const double rank = fraction * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(rank);
    const std::size_t above = std::min(below + 1, sorted.size() - 1);
    return std::lerp(sorted[below], sorted[above], rank - static_cast<double>(below));
}

Latency summarizeLatency(std::span<const double> samplesMs) {
    std::vector<double> sorted(samplesMs.begin(), samplesMs.end());
    std::ranges::sort(sorted);
    return {sorted.front(), quantile(sorted, 0.5), sorted.back(), percentileOf(sorted, 0.9),
            percentileOf(sorted, 0.99)};
}

} // namespace arenascope
