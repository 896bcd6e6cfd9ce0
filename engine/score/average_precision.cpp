#include "engine/score/average_precision.h"

#include <numeric>

namespace arenascope {

RankedBoxes::RankedBoxes(std::span<const Grade> grades) {
    for (std::int32_t photo = 0; const Grade& grade : grades) {
        for (const MatchedBox& box : grade.boxes)
            classes_[box.classIndex].boxes.push_back({box, photo});
        for (const Index index : grade.objects)
            classes_[index].photos.push_back(photo);
        ++photo;
    }
    for (auto& [index, own] : classes_)
        std::ranges::stable_sort(own.boxes, std::greater(),
                                 [](const Ranked& each) { return each.box.score; });
}

std::vector<ClassScore> RankedBoxes::scores(std::span<const int> weights) const {
    constexpr std::size_t kRecalls = 101;
    std::vector<ClassScore> scores;
    for (const auto& [index, own] : classes_) {
        ClassScore score{.index = index};
        for (const std::int32_t photo : own.photos)
            score.count += weights[photo];
        if (score.count == 0)
            continue;
        for (int level = kOverlapLevels - 1; level >= 0; --level) {
            // Each hit notes its precision at the last hundredth of recall that it has reached.
            score.precisions.assign(kRecalls, 0);
            double hits = 0;
            double counted = 0;
            std::size_t reached = 0;
            for (const auto& [box, photo] : own.boxes) {
                if ((box.ignored >> level & 1) == 0)
                    counted += weights[photo];
                if ((box.hits >> level & 1) == 0 || weights[photo] == 0)
                    continue;
                hits += weights[photo];
                while (reached + 1 < kRecalls && static_cast<double>(reached + 1) * 0.01 <=
                                                     hits / static_cast<double>(score.count))
                    ++reached;
                score.precisions[reached] = std::max(score.precisions[reached], hits / counted);
            }
            std::inclusive_scan(score.precisions.rbegin(), score.precisions.rend(),
                                score.precisions.rbegin(),
                                [](double a, double b) { return std::max(a, b); });
            score.ap50 = std::reduce(score.precisions.begin(), score.precisions.end()) / kRecalls;
            score.value += *score.ap50 / kOverlapLevels;
        }
        scores.push_back(std::move(score));
    }
    return scores;
}

} // namespace arenascope
