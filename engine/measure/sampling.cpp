#include "engine/measure/sampling.h"

#include <cmath>

namespace arenascope {
namespace {

/// Of the whole interval, against the median.
constexpr double kNarrowInterval = 0.04;
constexpr double kSettled = 0.97;
/// Bounds what a model of microseconds can take of memory and of a results file.
constexpr std::size_t kMostInTurn = 20'000;

} // namespace

void CardTimeLog::add(const DeviceSeconds& run) {
    if (computeMs_.size() == kMostInTurn * Sampler::kRounds)
        return;
    uploadMs_.push_back(1000 * run.upload);
    computeMs_.push_back(1000 * run.compute);
    downloadMs_.push_back(1000 * run.download);
}

std::optional<CardTimes> CardTimeLog::medians() const {
    if (computeMs_.empty())
        return std::nullopt;
    return CardTimes{median(uploadMs_), median(computeMs_), median(downloadMs_)};
}

Status Sampler::warmUp(const Run& run, SweepPoint& point) const {
    double before = HUGE_VAL;
    for (double spentMs = 0, lastMs = point.firstMs;;) {
        std::array<double, 3> times{};
        for (double& time : times) {
            if (spentMs + lastMs >= minMs_ / 2)
                return {};
            lastMs = time = TRY(run());
            spentMs += time;
            ++point.warmUpRuns;
        }
        if (median(times) >= kSettled * std::exchange(before, median(times)))
            return {};
    }
}

Status Sampler::takeTurn(const Run& run, SweepPoint& point) {
    constexpr std::size_t kLeastInDecidingTurn = 16;
    const double turnMs = minMs_ / kRounds;
    const bool onlyDecides = !wantsFigures(point);
    // Others have had the caches since the last turn. A long run hardly notices, but a budget is
    // decided by the slowest few.
    if (onlyDecides || (!point.samplesMs.empty() && 2 * point.latency.medianMs < turnMs))
        TRY(run());

    const std::size_t least = point.samplesMs.empty() ? kLeastSamples
                              : onlyDecides           ? kLeastInDecidingTurn
                                                      : 1;
    const double leftMs = onlyDecides ? msLeftToDecide(point) : msLeftForFigures();
    std::vector<double> round;
    double ms = 0;
    for (std::size_t runs = 0; runs < least || (ms < turnMs && ms + round.back() <= leftMs);
         ++runs) {
        const double time = TRY(run());
        ms += time;
        if (round.size() < kMostInTurn)
            round.push_back(time);
    }
    spentMs_ += ms;
    point.samplesMs.insert(point.samplesMs.end(), round.begin(), round.end());
    point.roundSizes.push_back(round.size());
    point.summarize();
    return {};
}

bool Sampler::wantsTurn(const SweepPoint& point) const {
    return wantsFigures(point) || msLeftToDecide(point) > 0;
}

double Sampler::mostMsLeft(const SweepPoint& point) const {
    return std::max(msLeftForFigures(), msLeftToDecide(point));
}

double Sampler::msLeftToDecide(const SweepPoint& point) const {
    const std::size_t samples = point.samplesMs.size();
    if (point.differs() || !budget_.needsSamples(point) || samples >= kMostInTurn * kRounds)
        return 0;
    // Enough for a few slow runs not to hide that a budget is met.
    const std::size_t wanted = 2 * budget_.leastSamples();
    const auto missing = static_cast<double>(wanted - std::min(samples, wanted));
    return std::max(missing * point.latency.medianMs, kPatienceToDecide * minMs_ - spentMs_);
}

bool Sampler::wantsFigures(const SweepPoint& point) const {
    if (point.samplesMs.empty() || spentMs_ < minMs_)
        return true;
    const double runMs = point.latency.medianMs;
    if (runMs >= msLeftForFigures())
        return false;
    const double missing =
        static_cast<double>(kSamplesForP90) - static_cast<double>(point.samplesMs.size());
    return point.medianRange.high - point.medianRange.low > kNarrowInterval * runMs ||
           (missing > 0 && missing * runMs <= msLeftForFigures());
}

} // namespace arenascope
