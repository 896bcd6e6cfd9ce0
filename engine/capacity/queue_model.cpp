#include "engine/capacity/queue_model.h"

#include "engine/measure/statistics.h"

#include <cmath>
#include <numeric>

namespace arenascope {
namespace {

/// The largest amount up to `most` that is `like`'s kind and `holds`, to about 1%; or 0.
double largestThatHolds(const Load& like, double most, const std::function<bool(double)>& holds) {
    constexpr int kHalvings = 8;
    if (const double all = like.roundedDown(most); all > 0 && holds(all))
        return all;
    double low = 0;
    for (int step = 0; step < kHalvings; ++step) {
        const double middle = (low + most) / 2;
        const double amount = like.roundedDown(middle);
        (amount <= like.roundedDown(low) || holds(amount) ? low : most) = middle;
    }
    return like.roundedDown(low);
}

} // namespace

QueueModel::QueueModel(int workers, Index largestBatch,
                       const std::map<Index, std::vector<double>>& timesMs)
    : workers_(workers), largestBatch_(largestBatch) {
    // Among so few samples, one pause of the machine would pass for a habit.
    constexpr double kMostFactor = 1.5;
    constexpr double kShortestMs = 1e-6;
    for (const auto& [batch, samples] : timesMs) {
        medianMs_[batch] = std::max(median(samples), kShortestMs);
        for (const double ms : samples)
            factors_.push_back(std::min(ms / medianMs_[batch], kMostFactor));
    }
}

QueueModel QueueModel::after(std::span<const ServedBatch> batches) const {
    QueueModel learned = *this;
    learned.factors_.clear();
    for (const ServedBatch& batch : batches)
        learned.factors_.push_back(batch.ms / usualMs(batch.frames));
    return learned;
}

double QueueModel::usualMs(Index frames) const {
    const auto above = medianMs_.lower_bound(frames);
    if (above->first == frames)
        return above->second;
    const auto below = std::prev(above);
    return std::lerp(below->second, above->second,
                     static_cast<double>(frames - below->first) /
                         static_cast<double>(above->first - below->first));
}

double QueueModel::saturation() const {
    const double factor =
        std::reduce(factors_.begin(), factors_.end()) / static_cast<double>(factors_.size());
    return 1000 * static_cast<double>(workers_ * largestBatch_) / (usualMs(largestBatch_) * factor);
}

std::optional<double> QueueModel::latencyMs(const Load& load, double percentile) const {
    if (load.rate() >= saturation())
        return std::nullopt;
    constexpr double kFramesPastPercentile = 100;
    const auto frames =
        static_cast<std::size_t>(kFramesPastPercentile / std::min(1 - percentile / 100, 0.01));
    Random random(1);
    return simulateLoad({load, {HUGE_VAL, percentile}, largestBatch_, frames, frames}, workers_,
                        [&](Index batch) {
                            return usualMs(batch) * factors_[random.next() % factors_.size()];
                        })
        .latencyMs;
}

bool QueueModel::carries(const Load& load, const LatencyGoal& goal, double margin) const {
    return latencyMs(load.faster(margin), goal.percentile).value_or(HUGE_VAL) <= goal.budgetMs;
}

double QueueModel::mostCarried(const Load& like, const LatencyGoal& goal, double margin) const {
    const double most = std::min(saturation() / margin, kHighestRate) / like.withAmount(1).rate();
    return largestThatHolds(
        like, like.isStreams() ? std::min(most, kMostStreams) : most,
        [&](double amount) { return carries(like.withAmount(amount), goal, margin); });
}

double QueueModel::mostFramesPerSecond(const Load& load, const LatencyGoal& goal,
                                       double margin) const {
    return largestThatHolds({}, saturation() / margin / load.amount, [&](double framesPerSecond) {
        return carries({load.amount, framesPerSecond}, goal, margin);
    });
}

} // namespace arenascope
