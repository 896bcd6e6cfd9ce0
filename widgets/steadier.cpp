#include "widgets/steadier.h"

#include <QLineF>

#include <algorithm>
#include <utility>

namespace arenascope {
namespace {

double areaOf(const QRectF& box) {
    return box.width() * box.height();
}

double overlapOf(const QRectF& a, const QRectF& b) {
    const double shared = areaOf(a & b);
    return shared > 0 ? shared / (areaOf(a) + areaOf(b) - shared) : 0;
}

/// A move of a tenth of `size` or more is taken whole.
QPointF damped(QPointF before, QPointF now, double size) {
    constexpr double kLeastShare = 0.3;
    const double share = 10 * QLineF(before, now).length() / std::max(size, 1.0);
    return before + (now - before) * std::clamp(share, kLeastShare, 1.0);
}

QRectF boundsOf(const OverlayFigure& figure) {
    QPolygonF places;
    for (const OverlayPoint& point : figure.points)
        places << point.at;
    return places.boundingRect();
}

} // namespace

Overlay Steadier::next(Overlay overlay) {
    steadyBoxes(overlay.boxes);
    steadyFigures(overlay.figures);
    return overlay;
}

void Steadier::steadyBoxes(std::vector<OverlayBox>& boxes) {
    constexpr double kLeastOverlap = 0.3;
    constexpr int kMostFramesHeld = 3;
    std::vector<Track> earlier = std::exchange(tracks_, {});
    for (OverlayBox& box : boxes) {
        const auto likeness = [&](const Track& track) {
            return overlapOf(track.box.area, box.area);
        };
        if (const auto same = std::ranges::max_element(earlier, {}, likeness);
            same != earlier.end() && likeness(*same) > kLeastOverlap) {
            const double size = std::max(box.area.width(), box.area.height());
            box.area = {damped(same->box.area.topLeft(), box.area.topLeft(), size),
                        damped(same->box.area.bottomRight(), box.area.bottomRight(), size)};
            earlier.erase(same);
        }
        tracks_.push_back({box});
    }
    for (Track& lost : earlier) {
        if (++lost.framesMissed <= kMostFramesHeld) {
            boxes.push_back(lost.box);
            tracks_.push_back(lost);
        }
    }
}

void Steadier::steadyFigures(std::vector<OverlayFigure>& figures) {
    for (OverlayFigure& figure : figures) {
        const QRectF bounds = boundsOf(figure);
        const auto likeness = [&](const OverlayFigure& other) {
            return other.points.size() == figure.points.size() ? overlapOf(boundsOf(other), bounds)
                                                               : 0;
        };
        const auto same = std::ranges::max_element(figures_, {}, likeness);
        if (same == figures_.end() || likeness(*same) == 0)
            continue;
        for (std::size_t index = 0; OverlayPoint & point : figure.points)
            point.at = damped(same->points[index++].at, point.at,
                              std::max(bounds.width(), bounds.height()) / 3);
    }
    figures_ = figures;
}

} // namespace arenascope
