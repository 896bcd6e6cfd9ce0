#include "engine/vision/decoders/box_reader.h"

#include <cmath>

namespace arenascope {
namespace {

/// The normal distribution with a rotated box's mean and covariance.
struct BoxGaussian {
    Position mean;
    double xx = 0;
    double yy = 0;
    double xy = 0;

    static BoxGaussian of(const Rectangle& area, double angle) {
        const double along = std::pow(area.width(), 2) / 12;
        const double across = std::pow(area.height(), 2) / 12;
        const double cos = std::cos(angle);
        const double sin = std::sin(angle);
        return {area.centre(), along * cos * cos + across * sin * sin,
                along * sin * sin + across * cos * cos, (along - across) * cos * sin};
    }
    double determinant() const { return std::max(xx * yy - xy * xy, 0.0); }
};

/// ProbIoU: one less the Hellinger distance, which comes from the Bhattacharyya distance.
double overlapOf(const BoxGaussian& a, const BoxGaussian& b) {
    constexpr double kTiny = 1e-7;
    const BoxGaussian sum{{}, a.xx + b.xx, a.yy + b.yy, a.xy + b.xy};
    const double x = a.mean.x - b.mean.x;
    const double y = a.mean.y - b.mean.y;
    const double apart =
        (sum.yy * x * x - 2 * sum.xy * x * y + sum.xx * y * y) / (sum.determinant() + kTiny) / 4;
    const double unlike =
        std::log(sum.determinant() / (4 * std::sqrt(a.determinant() * b.determinant()) + kTiny) +
                 kTiny) /
        2;
    return 1 - std::sqrt(1 - std::exp(-std::max(apart + unlike, 0.0)));
}

} // namespace

std::vector<const Candidate*> distinctBoxes(std::span<const Candidate> candidates, float overlap,
                                            int most) {
    std::vector<const Candidate*> ranked;
    for (const Candidate& candidate : candidates)
        if (std::isfinite(candidate.area.width() + candidate.area.height() +
                          candidate.angle.value_or(0)))
            ranked.push_back(&candidate);
    std::ranges::sort(ranked, {}, [](const Candidate* c) { return std::pair(-c->score, c); });

    std::vector<const Candidate*> kept;
    std::map<Index, std::vector<BoxGaussian>> rotatedByClass;
    const auto isCovered = [&](const Candidate& box) {
        if (!box.angle)
            return std::ranges::any_of(kept, [&](const Candidate* better) {
                return better->classIndex == box.classIndex &&
                       better->area.overlap(box.area) > overlap;
            });
        // Ultralytics uses Fast NMS for these, in which a box that has gone still covers others.
        const BoxGaussian own = BoxGaussian::of(box.area, *box.angle);
        std::vector<BoxGaussian>& better = rotatedByClass[box.classIndex];
        const bool covered = std::ranges::any_of(
            better, [&](const BoxGaussian& other) { return overlapOf(other, own) > overlap; });
        better.push_back(own);
        return covered;
    };
    for (const Candidate* candidate : ranked)
        if (std::ssize(kept) < most && !isCovered(*candidate))
            kept.push_back(candidate);
    return kept;
}

} // namespace arenascope
