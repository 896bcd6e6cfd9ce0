#include "engine/measure/regression.h"

#include <cmath>

namespace arenascope {
namespace {

/// Over the middle half of its samples, by their ratio to the yardstick, which leaves out those
/// that were disturbed alone.
Observation typicalTimes(const Trial& trial) {
    std::vector<Observation> pairs;
    pairs.reserve(trial.samplesMs.size());
    for (std::size_t i = 0; const double ms : trial.samplesMs)
        pairs.push_back({std::log(ms), std::log(trial.yardstickMs[i++])});
    std::ranges::sort(pairs, {}, [](const Observation& at) { return at.value - at.condition; });
    const auto middle = middleHalf(std::span(pairs));
    Observation mean;
    for (const auto [value, condition] : middle) {
        mean.value += value / static_cast<double>(middle.size());
        mean.condition += condition / static_cast<double>(middle.size());
    }
    return mean;
}

struct Gate {
    Metric metric;
    double limit;
    bool usesYardstick; ///< On another machine or OpenBLAS, it would hide a real difference.
};

/// Logarithms, so that a difference is a ratio. The yardstick says nothing of a card's speed.
std::vector<Observation> observationsOf(const SweepPoint& point, const Gate& gate) {
    std::vector<Observation> logs;
    logs.reserve(point.trials.size());
    for (const Trial& trial : point.trials)
        logs.push_back(gate.metric == Metric::Memory
                           ? Observation{std::log1p(static_cast<double>(trial.peakBytes))}
                       : gate.usesYardstick && point.card.empty()
                           ? typicalTimes(trial)
                           : Observation{std::log(median(trial.samplesMs))});
    return logs;
}

double figureOf(const SweepPoint& point, Metric metric) {
    return metric == Metric::Memory ? *point.memoryBytes : point.latency.medianMs;
}

std::string hardwareOf(const Machine& machine) {
    return machine.processor + ", " + toText(machine.cores) + " cores, " +
           machine.engine.instructionSet;
}

std::string blasOf(const Machine& machine) {
    const auto found = machine.engine.libraries.find("OpenBLAS");
    return found != machine.engine.libraries.end() ? found->second : "";
}

bool newlyFallsBack(const SweepPoint& before, const SweepPoint& after) {
    return std::ranges::any_of(after.fallbacks, [&](const Fallback& fallback) {
        return std::ranges::count(after.fallbacks, fallback.op, &Fallback::op) >
               std::ranges::count(before.fallbacks, fallback.op, &Fallback::op);
    });
}

PointChange changeOf(const SweepPoint* before, const SweepPoint& after, const Gate& gate) {
    if (!after.sound())
        return {after.setting, after.failure ? Verdict::Failed : Verdict::WrongOutputs};
    if (before == nullptr || before->failure)
        return {after.setting, Verdict::Added};
    if (newlyFallsBack(*before, after))
        return {after.setting, Verdict::FallsBack};
    if (std::min(before->trials.size(), after.trials.size()) < 2)
        return {after.setting, Verdict::TooFewTrials};

    const Mean logarithm =
        adjustedDifference(observationsOf(*before, gate), observationsOf(after, gate));
    const double growth = std::expm1(logarithm.value);
    const Confidence range{std::expm1(logarithm.interval().low),
                           std::expm1(logarithm.interval().high)};
    // The trials of one sweep share a few seconds, so the interval must clear more than zero.
    const double margin = gate.limit / 2;
    const Verdict verdict = growth > gate.limit && range.low > margin      ? Verdict::Worse
                            : growth < -gate.limit && range.high < -margin ? Verdict::Better
                            : range.high <= gate.limit                     ? Verdict::Same
                                                                           : Verdict::Inconclusive;
    return {after.setting, verdict, figureOf(*before, gate.metric), figureOf(after, gate.metric),
            growth,        range};
}

std::vector<Message> notesOn(const SweepResult& before, const SweepResult& after) {
    std::vector<Message> notes;
    if (hardwareOf(before.machine) != hardwareOf(after.machine))
        notes.push_back(Message("the machines differ: {}, and {}", hardwareOf(before.machine),
                                hardwareOf(after.machine)));
    if (before.machine.build != after.machine.build ||
        before.machine.version != after.machine.version ||
        before.machine.engine.libraries != after.machine.engine.libraries)
        notes.push_back(Message("the builds or their libraries differ"));
    if (before.sha256 != after.sha256 || (!before.sha256 && before.model != after.model))
        notes.push_back(Message("the models differ: {}, and {}", before.model, after.model));
    if (before.cancelled || after.cancelled)
        notes.push_back(Message("a sweep was interrupted, so it may lack points"));
    for (const Message& warning : before.warnings)
        notes.push_back(Message("in the old results, {}", warning.text()));
    for (const Message& warning : after.warnings)
        notes.push_back(Message("in the new results, {}", warning.text()));
    return notes;
}

} // namespace

std::string toText(Verdict verdict) {
    constexpr std::array kNames{"same",          "better",    "worse",          "inconclusive",
                                "added",         "missing",   "too few trials", "failed",
                                "wrong outputs", "falls back"};
    return kNames[static_cast<std::size_t>(verdict)];
}

bool PointChange::fails() const {
    return verdict == Verdict::Worse || verdict >= Verdict::Missing;
}

Regressions findRegressions(const SweepResult& before, const SweepResult& after, Metric metric,
                            double limit) {
    const Gate gate{metric, limit,
                    hardwareOf(before.machine) == hardwareOf(after.machine) &&
                        blasOf(before.machine) == blasOf(after.machine)};
    Regressions found{.notes = notesOn(before, after)};
    std::map<Setting, const SweepPoint*> unmatched;
    for (const SweepPoint& point : before.points)
        unmatched[point.setting] = &point;
    const auto old = unmatched;
    bool shapesDiffer = false;
    bool cardsDiffer = false;
    for (const SweepPoint& point : after.points) {
        const SweepPoint* match = old.contains(point.setting) ? old.at(point.setting) : nullptr;
        unmatched.erase(point.setting);
        found.points.push_back(changeOf(match, point, gate));
        found.anyMatch = found.anyMatch || match != nullptr;
        shapesDiffer = shapesDiffer || (found.points.back().after && match->shapes != point.shapes);
        cardsDiffer = cardsDiffer || (found.points.back().after && match->card != point.card);
    }
    for (const auto& [setting, point] : unmatched)
        found.points.push_back({setting, Verdict::Missing});
    if (shapesDiffer)
        found.notes.push_back(Message("the inputs' names or shapes differ"));
    if (cardsDiffer)
        found.notes.push_back(Message("the cards differ"));
    if (!found.anyMatch)
        found.notes.push_back(Message("no setting is in both"));
    return found;
}

} // namespace arenascope
