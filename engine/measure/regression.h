#pragma once

#include "engine/measure/sweep.h"

namespace arenascope {

enum class Metric { Latency, Memory };

/// "latency" or "memory".
std::string toText(Metric metric);

/// The limit that trials are taken for, and that holds where none is given.
inline constexpr double kUsualLimit = 0.05;
/// Enough to know the noise between processes, and what a noisy machine may need.
inline constexpr int kTrialsForComparing = 8;
inline constexpr int kMostTrialsForComparing = 64;

enum class Verdict {
    Same, ///< No worse than the limit.
    Better,
    Worse,
    Inconclusive, ///< The noise hides on which side of the limit it is.
    Added,
    Missing,
    TooFewTrials,
    Failed,
    WrongOutputs,
    FallsBack,
};

/// "same", "wrong outputs".
Message described(Verdict verdict);

struct PointChange {
    Setting setting;
    Verdict verdict = Verdict::Inconclusive;
    std::optional<double> before; ///< Milliseconds or bytes.
    std::optional<double> after;
    std::optional<double> growth;    ///< From the trials, at an equal speed of the machine.
    std::optional<Confidence> range; ///< Of that, at 95%.
    /// It is broken or gone, or its growth is over the limit, however wide the range.
    bool fails = false;
};

struct Regressions {
    std::vector<PointChange> points;
    std::vector<Message> notes; ///< On what differs besides, such as the machines.
    bool anyMatch = false;

    bool fail() const { return !anyMatch || std::ranges::any_of(points, &PointChange::fails); }
};

/// Whether chance could too easily put a like sweep's point over kUsualLimit.
bool needsMoreTrials(const SweepPoint& point);

/// Each trial counts as one observation, since processes differ by more than runs in one do.
/// `limit` is a fraction, such as 0.05. Default thread counts pair up, also where they differ.
Regressions findRegressions(const SweepResult& before, const SweepResult& after, Metric metric,
                            double limit);

} // namespace arenascope
