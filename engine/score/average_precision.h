#pragma once

#include "engine/score/score.h"

namespace arenascope {

/// All boxes of each class, the best first, from which COCO's average precisions follow.
class RankedBoxes {
public:
    explicit RankedBoxes(std::span<const Grade> grades);

    /// For the classes that have true boxes. Each photo counts as often as `weights` says.
    std::vector<ClassScore> scores(std::span<const int> weights) const;

private:
    struct Ranked {
        MatchedBox box;
        std::int32_t photo;
    };
    struct OfClass {
        std::vector<Ranked> boxes;
        std::vector<std::int32_t> photos; ///< That of each true box.
    };

    std::map<Index, OfClass> classes_;
};

} // namespace arenascope
