#include "engine/measure/regression.h"

#include <cmath>

namespace arenascope {
namespace {

/// Logarithms, so that a difference is a ratio.
std::vector<double> observationsOf(const SweepPoint& point, Metric metric) {
    std::vector<double> logs;
    logs.reserve(point.trials.size());
    for (const Trial& trial : point.trials)
        logs.push_back(std::log(metric == Metric::Memory
                                    ? std::max(1.0, static_cast<double>(trial.peakBytes))
                                    : median(trial.samplesMs)));
    if (metric == Metric::Latency && logs.size() < 2)
        return {std::log(point.latency.medianMs)};
    return logs;
}

bool newlyFallsBack(const SweepPoint& before, const SweepPoint& after) {
    return std::ranges::any_of(after.fallbacks, [&](const Fallback& fallback) {
        return std::ranges::count(after.fallbacks, fallback.op, &Fallback::op) >
               std::ranges::count(before.fallbacks, fallback.op, &Fallback::op);
    });
}

PointChange changeOf(const SweepPoint* before, const SweepPoint& after, Metric metric,
                     double limit) {
    if (!after.sound())
        return {after.setting, after.failure ? Verdict::Failed : Verdict::WrongOutputs};
    if (before == nullptr || before->failure)
        return {after.setting, Verdict::Added};
    if (newlyFallsBack(*before, after))
        return {after.setting, Verdict::FallsBack};
    const std::vector<double> old = observationsOf(*before, metric);
    const std::vector<double> now = observationsOf(after, metric);
    if (old.empty() || now.empty())
        return {after.setting};

    PointChange change{.setting = after.setting,
                       .before = std::exp(Mean::of(old).value),
                       .after = std::exp(Mean::of(now).value)};
    const Mean growth = Mean::of(now).minus(Mean::of(old));
    if (std::isinf(growth.variance))
        return change;
    const Confidence range{std::expm1(growth.interval().low), std::expm1(growth.interval().high)};
    change.range = range;
    change.verdict = std::expm1(growth.value) > limit && range.low > 0     ? Verdict::Worse
                     : std::expm1(growth.value) < -limit && range.high < 0 ? Verdict::Better
                     : range.high <= limit                                 ? Verdict::Same
                                                                           : Verdict::Inconclusive;
    return change;
}

std::vector<Message> notesOn(const SweepResult& before, const SweepResult& after) {
    std::vector<Message> notes;
    const auto hardware = [](const Machine& machine) {
        return machine.processor + ", " + toText(machine.cores) + " cores, " +
               machine.engine.instructionSet;
    };
    if (hardware(before.machine) != hardware(after.machine))
        notes.push_back(Message("the machines differ: {}, and {}", hardware(before.machine),
                                hardware(after.machine)));
    if (before.machine.build != after.machine.build ||
        before.machine.version != after.machine.version ||
        before.machine.engine.libraries != after.machine.engine.libraries)
        notes.push_back(Message("the builds or their libraries differ"));
    if (before.sha256 != after.sha256 || (!before.sha256 && before.model != after.model))
        notes.push_back(Message("the models differ: {}, and {}", before.model, after.model));
    for (const Message& warning : before.warnings)
        notes.push_back(Message("in the old results, {}", warning.text()));
    for (const Message& warning : after.warnings)
        notes.push_back(Message("in the new results, {}", warning.text()));
    return notes;
}

} // namespace

std::string toText(Verdict verdict) {
    constexpr std::array kNames{"same",    "better", "worse",         "inconclusive", "added",
                                "missing", "failed", "wrong outputs", "falls back"};
    return kNames[static_cast<std::size_t>(verdict)];
}

bool PointChange::fails() const {
    return verdict == Verdict::Worse || verdict >= Verdict::Missing;
}

Regressions findRegressions(const SweepResult& before, const SweepResult& after, Metric metric,
                            double limit) {
    Regressions found{.notes = notesOn(before, after)};
    std::map<Setting, const SweepPoint*> unmatched;
    for (const SweepPoint& point : before.points)
        unmatched[point.setting] = &point;
    const auto old = unmatched;
    bool shapesDiffer = false;
    for (const SweepPoint& point : after.points) {
        const SweepPoint* match = old.contains(point.setting) ? old.at(point.setting) : nullptr;
        unmatched.erase(point.setting);
        found.points.push_back(changeOf(match, point, metric, limit));
        found.anyMatch = found.anyMatch || match != nullptr;
        shapesDiffer = shapesDiffer || (found.points.back().after && match->shapes != point.shapes);
    }
    for (const auto& [setting, point] : unmatched)
        found.points.push_back({setting, Verdict::Missing});
    if (shapesDiffer)
        found.notes.push_back(Message("the inputs' names or shapes differ"));
    if (!found.anyMatch)
        found.notes.push_back(Message("no setting is in both"));
    return found;
}

} // namespace arenascope
