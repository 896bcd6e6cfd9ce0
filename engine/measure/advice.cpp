#include "engine/measure/advice.h"

namespace arenascope {
namespace {

double itemsPerMs(const SweepPoint& point, double ms) {
    return point.throughput() / 1000 * point.latency.medianMs / ms;
}

Message rateOf(const SweepPoint& point, const NumberWriter& number) {
    return point.tokens ? Message("{} tokens/s", number(point.throughput()))
                        : Message("{} items/s", number(point.throughput()));
}

const SweepPoint* quickestAtLongestPrompt(std::span<const SweepPoint* const> points) {
    const SweepPoint* best = nullptr;
    const auto rank = [](const SweepPoint* point) {
        return std::pair(point->tokens->added, -point->latency.medianMs);
    };
    for (const SweepPoint* point : points)
        if (point->tokens && point->tokens->isPrompt() &&
            (best == nullptr || rank(point) > rank(best)))
            best = point;
    return best;
}

Message labelOf(const SweepPoint& point) {
    const Message name = lineName(point);
    return point.batching == Batching::Looped ? Message("{}, looped", name) : name;
}

/// How many times its budget a point takes, of whichever is worse.
double shareOfBudget(const SweepPoint& point, const Budget& budget) {
    const auto share = [](std::optional<double> figure, std::optional<double> limit) {
        return figure && limit ? *figure / std::max(*limit, 1e-9) : 0;
    };
    return std::max(share(budget.percentileOf(point).lowMs, budget.latencyMs),
                    share(point.memoryBytes, budget.memoryBytes));
}

std::vector<Message> explainBudget(const Advice& advice, const Budget& budget,
                                   const NumberWriter& number) {
    std::vector<Message> lines;
    const auto add = [&](MessageTemplate<3> pattern, const SweepPoint& point) {
        lines.emplace_back(pattern, point.setting.batch, labelOf(point),
                           budget.reasonFor(point, number));
    };
    if (advice.best != nullptr && budget.any())
        lines.push_back(
            Message("It meets the budget: {}.", budget.reasonFor(*advice.best, number)));
    if (!advice.undecided.empty())
        add("Batch {} ({}) is undecided: {}.", *advice.undecided.front());
    else if (advice.best == nullptr && advice.nearestMiss != nullptr)
        add("The nearest is batch {} ({}): {}.", *advice.nearestMiss);
    return lines;
}

} // namespace

Advice advise(std::span<const SweepPoint> points, const Budget& budget) {
    std::vector<const SweepPoint*> ranked;
    for (const SweepPoint& point : points)
        if (point.sound())
            ranked.push_back(&point);
    std::ranges::sort(ranked, std::greater(), &SweepPoint::throughput);

    Advice advice{.firstToken = quickestAtLongestPrompt(ranked)};
    const auto cacheOf = [](const SweepPoint* point) {
        return point->tokens ? point->tokens->cached : 0;
    };
    const Index longest = ranked.empty() ? 0 : cacheOf(std::ranges::max(ranked, {}, cacheOf));
    std::erase_if(ranked, [&](const SweepPoint* point) { return cacheOf(point) < longest; });
    for (const SweepPoint* point : ranked) {
        const BudgetVerdict verdict = budget.judge(*point);
        if (verdict == BudgetVerdict::Undecided && advice.best == nullptr)
            advice.undecided.push_back(point);
        if (verdict == BudgetVerdict::Misses &&
            (advice.nearestMiss == nullptr ||
             shareOfBudget(*point, budget) < shareOfBudget(*advice.nearestMiss, budget)))
            advice.nearestMiss = point;
        if (verdict != BudgetVerdict::Meets)
            continue;
        if (advice.best == nullptr)
            advice.best = point;
        else if (itemsPerMs(*point, point->medianRange.low) >=
                 itemsPerMs(*advice.best, advice.best->medianRange.high))
            advice.ties.push_back(point);
        // A back end counts once for each model and precision.
        if (std::ranges::none_of(advice.bestOfBackends, [&](const SweepPoint* other) {
                return other->setting.model == point->setting.model &&
                       other->setting.backend == point->setting.backend &&
                       other->setting.precision.value_or(Precision::Float32) ==
                           point->setting.precision.value_or(Precision::Float32);
            }))
            advice.bestOfBackends.push_back(point);
    }
    return advice;
}

std::vector<Message> explain(const Advice& advice, const Budget& budget,
                             const NumberWriter& number) {
    std::vector<Message> lines = explainBudget(advice, budget, number);
    if (advice.best == nullptr) {
        lines.insert(lines.begin(),
                     !advice.undecided.empty() ? Message("No setting is known to meet the budget.")
                     : advice.nearestMiss != nullptr ? Message("No setting meets the budget.")
                                                     : Message("No setting can be recommended."));
        return lines;
    }
    const auto about = [&](MessageTemplate<4> pattern, const SweepPoint& point) {
        return Message(pattern, point.setting.batch, labelOf(point), rateOf(point, number),
                       number(point.latency.medianMs));
    };
    lines.insert(lines.begin(),
                 budget.any()
                     ? about("Within the budget, batch {} ({}) is fastest: {}, at {} ms a batch.",
                             *advice.best)
                     : about("Batch {} ({}) is fastest: {}, at {} ms a batch.", *advice.best));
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
            point->setting.model == advice.best->setting.model
                ? about("Another back end's best is batch {} ({}): {}, at {} ms.", *point)
                : about("Another model's best is batch {} ({}): {}, at {} ms.", *point));
    if (const SweepPoint* prompt = advice.firstToken)
        lines.push_back(Message("The first token takes {} ms ({}).",
                                number(prompt->latency.medianMs), labelOf(*prompt)));
    return lines;
}

} // namespace arenascope
