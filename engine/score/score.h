#pragma once

#include "engine/measure/statistics.h"
#include "engine/score/grade.h"

namespace arenascope {

struct ClassScore {
    Index index = 0;
    std::string name;
    Index count = 0;  ///< Its photos, its true boxes, or the pixels that have it in either mask.
    double value = 0; ///< Top-1, AP or IoU.
    std::optional<double> ap50;
    /// A detector's best precision at each hundredth of recall or beyond, at an IoU of 0.5.
    std::vector<double> precisions;
};

struct Confusion {
    std::string truth;
    std::string answer;
    Index count = 0;
};

/// All values are fractions.
struct Score {
    double value = 0; ///< Top-1, COCO's mAP, or the mean IoU.
    std::optional<double> top5;
    std::optional<double> map50;
    std::vector<ClassScore> classes;   ///< Those that the labels have.
    std::vector<Confusion> confusions; ///< The commonest first.
    std::vector<double> precisions;    ///< The mean of the classes'.
};

/// Its label, or else its number.
std::string classText(const Labels& labels, Index index);

Score scoreOf(ResultKind task, std::span<const Grade> grades, const Labels& labels);

/// What one model gains over another on the same photos, with a 95% interval.
struct Difference {
    double value = 0;
    Confidence interval;

    /// Of the scores. Top-1 has Agresti and Min's interval, and the others a bootstrap over photos.
    static Difference ofScores(ResultKind task, std::span<const Grade> first,
                               std::span<const Grade> second);
    /// Of one number for each photo. If they `areCounts`, each is −1, 0 or 1.
    static Difference ofMeans(std::span<const double> differences, bool areCounts);

    /// About how many photos would put the interval on one side of `limit`. Null if it is there.
    std::optional<Index> photosToSettle(double limit, Index photos) const;
};

} // namespace arenascope
