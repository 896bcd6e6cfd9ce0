#pragma once

#include "engine/measure/budget.h"

namespace arenascope {

inline constexpr std::size_t kLeastSamples = 5;

/// Collects the card's times for the runs of one setting.
class CardTimeLog {
public:
    void add(const DeviceSeconds& run);
    /// Null before the first run.
    std::optional<CardTimes> medians() const;

private:
    std::vector<double> uploadMs_;
    std::vector<double> computeMs_;
    std::vector<double> downloadMs_;
};

/// Decides how long one point samples, a turn at a time.
class Sampler {
public:
    /// Gives the time of one run.
    using Run = std::function<Result<double>()>;
    /// How many turns fill the least time.
    static constexpr int kRounds = 5;
    /// The most time, in units of the least.
    static constexpr int kPatience = 3;

    /// The same while a budget is undecided, unless twice its least samples take longer.
    static constexpr int kPatienceToDecide = 20;

    explicit Sampler(double minMs, const Budget& budget = {}) : minMs_(minMs), budget_(budget) {}

    /// Runs until three runs are no faster than the three before, for at most half the least time.
    Status warmUp(const Run& run, SweepPoint& point) const;
    /// Adds a round to `point`, whole or not at all. The first has at least kLeastSamples.
    Status takeTurn(const Run& run, SweepPoint& point);
    /// After the least time, only for a narrower interval, for a p90 that is within reach, or to
    /// decide the budget.
    bool wantsTurn(const SweepPoint& point) const;
    double mostMsLeft(const SweepPoint& point) const;

private:
    bool wantsFigures(const SweepPoint& point) const;
    double msLeftForFigures() const { return std::max(0.0, kPatience * minMs_ - spentMs_); }
    double msLeftToDecide(const SweepPoint& point) const;

    double minMs_;
    Budget budget_;
    double spentMs_ = 0;
};

} // namespace arenascope
