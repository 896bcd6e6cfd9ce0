#include "engine/score/score.h"

#include "engine/core/random.h"
#include "engine/score/average_precision.h"

#include <numeric>

namespace arenascope {
namespace {

constexpr double kNormalQuantile = 1.96;

/// Each class's score, where each photo counts that many times.
using WeightedScores = std::function<std::vector<ClassScore>(std::span<const int> weights)>;

std::vector<ClassScore> sharesOf(const std::map<Index, ClassOverlap>& counts) {
    std::vector<ClassScore> scores;
    for (const auto& [index, count] : counts)
        if (count.either > 0)
            scores.push_back(
                {.index = index,
                 .count = count.either,
                 .value = static_cast<double>(count.shared) / static_cast<double>(count.either)});
    return scores;
}

WeightedScores classScoresOf(ResultKind task, std::span<const Grade> grades) {
    if (task == ResultKind::Boxes)
        return std::bind_front(&RankedBoxes::scores, RankedBoxes(grades));
    return [=](std::span<const int> weights) {
        std::map<Index, ClassOverlap> counts;
        for (auto weight = weights.begin(); const Grade& grade : grades) {
            const ClassOverlap own{grade.truth, grade.rank == 0 ? 1 : 0, 1};
            for (const ClassOverlap& part :
                 task == ResultKind::Mask ? std::span(grade.overlaps) : std::span(&own, 1)) {
                counts[part.classIndex].shared += *weight * part.shared;
                counts[part.classIndex].either += *weight * part.either;
            }
            ++weight;
        }
        return sharesOf(counts);
    };
}

template <class Items, class Number>
double meanOver(const Items& items, const Number& number) {
    double sum = 0;
    for (const auto& item : items)
        sum += static_cast<double>(std::invoke(number, item));
    return items.empty() ? 0 : sum / static_cast<double>(items.size());
}

std::vector<Confusion> confusionsIn(std::span<const Grade> grades, const Labels& labels) {
    constexpr std::size_t kMostConfusions = 20;
    std::map<std::pair<Index, Index>, Index> counts;
    for (const Grade& grade : grades)
        if (grade.rank != 0 && grade.answer >= 0)
            ++counts[{grade.truth, grade.answer}];
    std::vector<Confusion> confusions;
    confusions.reserve(counts.size());
    for (const auto& [pair, count] : counts)
        confusions.push_back(
            {classText(labels, pair.first), classText(labels, pair.second), count});
    std::ranges::stable_sort(confusions, std::greater(), &Confusion::count);
    confusions.resize(std::min(confusions.size(), kMostConfusions));
    return confusions;
}

Difference around(double value, double centre, double variance) {
    const double half = kNormalQuantile * std::sqrt(std::max(variance, 0.0));
    return {value, {std::max(centre - half, -1.0), std::min(centre + half, 1.0)}};
}

} // namespace

std::string classText(const Labels& labels, Index index) {
    const bool isNamed = index >= 0 && index < std::ssize(labels) && !labels[index].name.empty();
    return isNamed ? labels[index].name : toText(index);
}

Score scoreOf(ResultKind task, std::span<const Grade> grades, const Labels& labels) {
    Score score{.classes = classScoresOf(task, grades)(std::vector(grades.size(), 1))};
    for (ClassScore& own : score.classes)
        own.name = classText(labels, own.index);
    score.value = meanOver(score.classes, &ClassScore::value);
    if (task == ResultKind::Classes) {
        score.value = meanOver(grades, [](const Grade& grade) { return grade.rank == 0; });
        score.top5 = meanOver(grades, [](const Grade& grade) { return grade.rank.has_value(); });
        score.confusions = confusionsIn(grades, labels);
    } else if (task == ResultKind::Boxes) {
        score.map50 = meanOver(score.classes, [](const ClassScore& own) { return *own.ap50; });
        for (std::size_t at = 0;
             !score.classes.empty() && at < score.classes.front().precisions.size(); ++at)
            score.precisions.push_back(
                meanOver(score.classes, [&](const ClassScore& own) { return own.precisions[at]; }));
    }
    return score;
}

Difference Difference::ofScores(ResultKind task, std::span<const Grade> first,
                                std::span<const Grade> second) {
    std::vector<double> differences;
    if (task == ResultKind::Classes) {
        for (std::size_t photo = 0; photo < first.size(); ++photo)
            differences.push_back((second[photo].rank == 0 ? 1 : 0) -
                                  (first[photo].rank == 0 ? 1 : 0));
        return ofMeans(differences, true);
    }
    constexpr int kResamplings = 200;
    const auto differenceWith = [before = classScoresOf(task, first),
                                 after =
                                     classScoresOf(task, second)](std::span<const int> weights) {
        return meanOver(after(weights), &ClassScore::value) -
               meanOver(before(weights), &ClassScore::value);
    };
    const double value = differenceWith(std::vector(first.size(), 1));
    Random random(1);
    for (int round = 0; round < kResamplings; ++round) {
        std::vector<int> weights(first.size());
        for (std::size_t draw = 0; draw < first.size(); ++draw)
            ++weights[random.integer(0, std::ssize(first) - 1)];
        differences.push_back(differenceWith(weights));
    }
    return around(value, value,
                  first.size() > 1 ? Mean::of(differences).variance * kResamplings : 1);
}

Difference Difference::ofMeans(std::span<const double> differences, bool areCounts) {
    const double value = meanOver(differences, std::identity());
    if (!areCounts)
        return around(value, value, differences.size() > 1 ? Mean::of(differences).variance : 1);
    // With half a photo added to each of the four outcomes, even no change leaves some doubt.
    const auto photos = static_cast<double>(differences.size());
    const double changed = meanOver(differences, [](double one) { return one != 0; }) * photos + 1;
    const double net = value * photos;
    const double all = photos + 2;
    return around(value, net / all, (changed - net * net / all) / (all * all));
}

std::optional<Index> Difference::photosToSettle(double limit, Index photos) const {
    constexpr double kLeastGap = 0.001; // An estimate on the limit would take any number.
    if (interval.low >= limit || interval.high < limit)
        return std::nullopt;
    const double ratio =
        (interval.high - interval.low) / 2 / std::max(std::abs(value - limit), kLeastGap);
    const double needed = static_cast<double>(photos) * std::max(ratio * ratio, 1.1);
    const double digit = std::pow(10, std::max(std::floor(std::log10(needed)) - 1, 0.0));
    return static_cast<Index>(std::ceil(needed / digit) * digit);
}

} // namespace arenascope
