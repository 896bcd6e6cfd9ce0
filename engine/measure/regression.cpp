#include "engine/measure/regression.h"

#include <cmath>
#include <numbers>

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
    bool usesYardstick; ///< On another machine, OpenBLAS or thread count, it would hide a change.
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

/// Where its name is unknown, the architecture stands in, with which `system` ends too.
bool namesProcessor(const Machine& machine) {
    return !machine.system.ends_with(' ' + machine.processor);
}

bool isSameHardware(const Machine& before, const Machine& after) {
    return namesProcessor(before) && hardwareOf(before) == hardwareOf(after);
}

/// Null unless all points took it. The window adds one sweep's points to another's.
std::optional<int> defaultThreadsOf(const SweepResult& result) {
    const auto threadsOf = [](const SweepPoint& point) { return point.setting.threads; };
    if (!result.threadsByDefault || result.points.empty() ||
        std::ranges::adjacent_find(result.points, std::not_equal_to(), threadsOf) !=
            result.points.end())
        return std::nullopt;
    return threadsOf(result.points.front());
}

/// The default thread count of the old sweep and of the new, where both took it and it changed.
std::optional<std::pair<int, int>> changedThreads(const SweepResult& before,
                                                  const SweepResult& after) {
    const std::optional<int> old = defaultThreadsOf(before);
    const std::optional<int> now = defaultThreadsOf(after);
    return old && now && *old != *now ? std::optional(std::pair(*old, *now)) : std::nullopt;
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

/// Whether more than one in twenty comparisons of an unchanged model would fail at such noise.
bool isTooNoisy(std::span<const PointChange> points, double limit) {
    constexpr double kErrorsInInterval = 4; // About, from one end to the other.
    double allPass = 1;
    for (const PointChange& point : points) {
        if (!point.range || point.range->high == point.range->low)
            continue;
        const double error =
            (std::log1p(point.range->high) - std::log1p(point.range->low)) / kErrorsInInterval;
        allPass *= 1 - std::erfc(std::log1p(limit) / error / std::numbers::sqrt2) / 2;
    }
    return allPass < 0.95;
}

std::vector<Message> notesOn(const SweepResult& before, const SweepResult& after) {
    std::vector<Message> notes;
    if (!namesProcessor(before.machine) || !namesProcessor(after.machine))
        notes.push_back(Message("the machines may differ, as a processor is unnamed: {}, and {}",
                                hardwareOf(before.machine), hardwareOf(after.machine)));
    else if (!isSameHardware(before.machine, after.machine))
        notes.push_back(Message("the machines differ: {}, and {}", hardwareOf(before.machine),
                                hardwareOf(after.machine)));
    if (const auto threads = changedThreads(before, after))
        notes.push_back(Message("the default thread count changed from {} to {}; sweep with "
                                "{} {} to compare like with like",
                                threads->first, threads->second, Message("--threads"),
                                threads->first));
    if (before.machine.build != after.machine.build ||
        before.machine.version != after.machine.version ||
        before.machine.engine.libraries != after.machine.engine.libraries)
        notes.push_back(Message("the builds or their libraries differ"));
    if (before.sha256 != after.sha256 || (!before.sha256 && before.model != after.model))
        notes.push_back(Message("the models differ: {}, and {}", before.model, after.model));
    if (before.weightsSha256 && after.weightsSha256 && before.weightsSha256 != after.weightsSha256)
        notes.push_back(Message("the weights differ"));
    if (before.sha256 == after.sha256 && !before.weightsSha256 != !after.weightsSha256)
        notes.push_back(Message("the weights may differ, as only one sweep has their hash"));
    if (before.cancelled || after.cancelled)
        notes.push_back(Message("a sweep was interrupted, so it may lack points"));
    for (const Message& warning : before.warnings)
        notes.push_back(Message("in the old results, {}", warning));
    for (const Message& warning : after.warnings)
        notes.push_back(Message("in the new results, {}", warning));
    return notes;
}

} // namespace

std::string toText(Metric metric) {
    return metric == Metric::Memory ? "memory" : "latency";
}

Message described(Verdict verdict) {
    const std::array names{Message("same"),           Message("better"), Message("worse"),
                           Message("inconclusive"),   Message("added"),  Message("missing"),
                           Message("too few trials"), Message("failed"), Message("wrong outputs"),
                           Message("falls back")};
    return names[static_cast<std::size_t>(verdict)];
}

bool needsMoreTrials(const SweepPoint& point) {
    // The limit is then over three standard errors away, which leaves room for many points.
    constexpr double kWidestReach = 0.55 * kUsualLimit;
    return std::ranges::any_of(std::array{Metric::Latency, Metric::Memory}, [&](Metric metric) {
        const std::vector<Observation> trials = observationsOf(point, {metric, kUsualLimit, true});
        return adjustedDifference(trials, trials).interval().high > kWidestReach;
    });
}

Regressions findRegressions(const SweepResult& before, const SweepResult& after, Metric metric,
                            double limit) {
    const auto threads = changedThreads(before, after);
    const Gate gate{metric, limit,
                    isSameHardware(before.machine, after.machine) && !threads &&
                        blasOf(before.machine) == blasOf(after.machine)};
    Regressions found{.notes = notesOn(before, after)};
    std::map<Setting, const SweepPoint*> unmatched;
    for (const SweepPoint& point : before.points) {
        Setting setting = point.setting;
        setting.threads = threads ? threads->second : setting.threads;
        unmatched[setting] = &point;
    }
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
        found.points.push_back({point->setting, Verdict::Missing});
    for (PointChange& point : found.points)
        point.fails = point.verdict >= Verdict::Missing || point.growth > limit;
    if (isTooNoisy(found.points, limit))
        found.notes.push_back(Message("the trials are too noisy for this limit, so that chance can "
                                      "fail an unchanged model; raise {} or {}",
                                      Message("--trials"), Message("--min-time")));
    if (shapesDiffer)
        found.notes.push_back(Message("the inputs' names or shapes differ"));
    if (cardsDiffer)
        found.notes.push_back(Message("the cards differ"));
    if (!found.anyMatch)
        found.notes.push_back(Message("no setting is in both"));
    return found;
}

} // namespace arenascope
