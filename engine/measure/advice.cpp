#include "engine/measure/advice.h"

namespace arenascope {
namespace {

double itemsPerMs(const SweepPoint& point, double ms) {
    return static_cast<double>(point.setting.batch) / ms;
}

std::string labelOf(const SweepPoint& point) {
    return lineText(point.setting) + (point.batching == Batching::Looped ? ", looped" : "");
}

} // namespace

bool Budget::admits(const SweepPoint& point) const {
    return (!latencyMs || point.latency.p90Ms.value_or(point.latency.maxMs) <= *latencyMs) &&
           (!memoryBytes || (point.memoryBytes && *point.memoryBytes <= *memoryBytes));
}

Advice advise(std::span<const SweepPoint> points, const Budget& budget) {
    std::vector<const SweepPoint*> ranked;
    for (const SweepPoint& point : points)
        if (point.sound() && budget.admits(point))
            ranked.push_back(&point);
    std::ranges::sort(ranked, std::greater(), &SweepPoint::itemsPerSecond);

    Advice advice;
    for (const SweepPoint* point : ranked) {
        if (advice.best == nullptr)
            advice.best = point;
        else if (itemsPerMs(*point, point->medianRange.low) >=
                 itemsPerMs(*advice.best, advice.best->medianRange.high))
            advice.ties.push_back(point);
        if (std::ranges::none_of(advice.bestOfBackends, [&](const SweepPoint* other) {
                return other->setting.backend == point->setting.backend;
            }))
            advice.bestOfBackends.push_back(point);
    }
    return advice;
}

std::vector<Message> explain(const Advice& advice, const Budget& budget,
                             const std::function<std::string(double)>& number) {
    if (advice.best == nullptr)
        return {budget.any() ? Message("No setting meets the budget.")
                             : Message("No setting can be recommended.")};
    const auto about = [&](MessageTemplate<4> pattern, const SweepPoint& point) {
        return Message(pattern, point.setting.batch, labelOf(point), number(point.itemsPerSecond),
                       number(point.latency.medianMs));
    };
    std::vector<Message> lines{
        budget.any()
            ? about("Within the budget, batch {} ({}) is fastest: {} items/s, at {} ms a batch.",
                    *advice.best)
            : about("Batch {} ({}) is fastest: {} items/s, at {} ms a batch.", *advice.best)};
    if (!advice.ties.empty()) {
        const SweepPoint& quickest = *std::ranges::min(
            advice.ties, {}, [](const SweepPoint* point) { return point->latency.medianMs; });
        lines.push_back(advice.ties.size() == 1
                            ? Message("Within the noise it ties with batch {} ({}).",
                                      quickest.setting.batch, labelOf(quickest))
                            : Message("Within the noise it ties with {} settings, such as batch {} "
                                      "({}).",
                                      advice.ties.size(), quickest.setting.batch,
                                      labelOf(quickest)));
    }
    for (const SweepPoint* point : std::span(advice.bestOfBackends).subspan(1))
        lines.push_back(
            about("Another back end's best is batch {} ({}): {} items/s, at {} ms.", *point));
    return lines;
}

} // namespace arenascope
