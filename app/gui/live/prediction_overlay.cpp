#include "app/gui/live/prediction_overlay.h"

#include "app/gui/live/pictures.h"
#include "app/gui/live/result_text.h"
#include "widgets/text.h"

#include <bitset>

namespace arenascope {
namespace {

using ClassColours = std::map<Index, int>;

constexpr int kLandmarkColour = 3;
constexpr int kSecondModelColour = 2;

QTransform transformOf(const Affine& map) {
    return {map.xx, map.yx, map.xy, map.yy, map.dx, map.dy};
}

int usualColour(Index index) {
    return static_cast<int>(std::abs(index) % kOverlayColours);
}

/// A class keeps its usual colour from frame to frame, unless a larger one has that colour too.
ClassColours coloursOf(const std::vector<ScoredClass>& shares) {
    ClassColours colours;
    std::bitset<kOverlayColours> used;
    for (const ScoredClass& share : shares) {
        if (ResultText::isBackground(share))
            continue;
        int colour = usualColour(share.index);
        while (!used.all() && used[colour])
            colour = (colour + 1) % kOverlayColours;
        used.set(colour);
        colours[share.index] = colour;
    }
    return colours;
}

/// Class 0 stays clear unless it has a colour. Edges are drawn stronger, so that regions do not
/// differ by hue alone.
OverlayLayer layerOf(const Mask& mask, const ClassColours& colours) {
    std::vector<QColor> palette;
    const bool clearsZero = !colours.contains(0);
    QImage image(mask.width, mask.height, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < mask.height; ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        const std::uint16_t* cells = &mask.cells[static_cast<std::size_t>(y) * mask.width];
        for (int x = 0; x < mask.width; ++x) {
            const std::uint16_t cell = cells[x];
            while (palette.size() <= cell) {
                const auto given = colours.find(std::ssize(palette));
                palette.push_back(overlayColour(
                    given == colours.end() ? usualColour(std::ssize(palette)) : given->second));
            }
            const bool edge = (x > 0 && cells[x - 1] != cell) ||
                              (x + 1 < mask.width && cells[x + 1] != cell) ||
                              (y > 0 && cells[x - mask.width] != cell) ||
                              (y + 1 < mask.height && cells[x + mask.width] != cell);
            const QRgb alpha = cell == 0 && clearsZero ? 0 : edge ? 235 : 120;
            line[x] = qPremultiply((palette[cell].rgb() & RGB_MASK) | (alpha << 24));
        }
    }
    return {image, transformOf(mask.toFrame)};
}

double opacityOf(std::optional<float> score) {
    constexpr float kHiddenBelow = 0.2F;
    constexpr float kFadedBelow = 0.5F;
    const float value = score.value_or(1);
    return value >= kFadedBelow ? 1 : value >= kHiddenBelow ? 0.35 : 0;
}

void addFigure(const std::vector<KeyPoint>& points, std::optional<float> presence, int colour,
               Overlay& overlay) {
    if (points.empty() || opacityOf(presence) == 0)
        return;
    OverlayFigure& figure = overlay.figures.emplace_back(OverlayFigure{.colour = colour});
    for (const KeyPoint& point : points) {
        figure.points.push_back(
            {{point.at.x, point.at.y}, std::min(opacityOf(presence), opacityOf(point.score))});
    }
}

void addShapes(const Prediction& prediction, int pointColour, Overlay& overlay) {
    if (const auto& picture = prediction.picture)
        overlay.layers.push_back({pictureOf(picture->image), transformOf(picture->toFrame)});
    if (prediction.mask)
        overlay.layers.push_back(layerOf(*prediction.mask, coloursOf(prediction.shares)));
    addFigure(prediction.points, prediction.presence, pointColour, overlay);

    for (const Box& box : prediction.boxes) {
        const int colour = usualColour(box.scored.index);
        const QString score = ResultText::score(box.scored.score);
        // Points speak for themselves; any other second result needs words.
        const bool hasPoints = box.second && !box.second->points.empty();
        const QString second = box.second && !hasPoints ? ResultText::headline(*box.second) : "";
        overlay.boxes.push_back(
            {.area = {box.area.left, box.area.top, box.area.width(), box.area.height()},
             .label = joinParts({ResultText::label(box.scored) + ' ' + score, second}),
             .briefLabel = second.isEmpty() ? score : second,
             .colour = colour});
        if (box.rotated)
            for (const Position corner : box.rotated->corners())
                overlay.boxes.back().corners << QPointF(corner.x, corner.y);
        if (box.mask)
            overlay.layers.push_back(layerOf(*box.mask, {{1, colour}}));
        if (box.second)
            addShapes(*box.second, kSecondModelColour, overlay);
        addFigure(box.landmarks, std::nullopt, kLandmarkColour, overlay);
    }
}

void addCaptions(const Prediction& prediction, Overlay& overlay) {
    constexpr std::size_t kMostClasses = 3;
    constexpr float kLeastShare = 0.01F;
    const auto add = [&](const ScoredClass& scored, std::optional<int> colour) {
        overlay.captions.push_back(
            {joinParts({ResultText::label(scored), Units::percent(scored.score)}), colour});
    };
    for (std::size_t rank = 0; rank < std::min(prediction.top.size(), kMostClasses); ++rank) {
        if (rank == 0 || prediction.top[rank].score >= kLeastShare)
            add(prediction.top[rank], rank == 0 ? std::optional(0) : std::nullopt);
    }
    const ClassColours colours = coloursOf(prediction.shares);
    for (const ScoredClass& share : prediction.shares) {
        if (!ResultText::isBackground(share) && share.score >= kLeastShare &&
            overlay.captions.size() < kOverlayColours)
            add(share, colours.at(share.index));
    }
    if (prediction.similarity || prediction.presence || prediction.picture)
        overlay.captions.push_back({ResultText::headline(prediction), 0});
}

} // namespace

Overlay overlayOf(const Prediction& prediction, const Image& frame, bool untrained) {
    Overlay overlay{.frame = QSizeF(frame.width, frame.height)};
    if (untrained)
        overlay.captions.push_back({ResultText::tr("untrained"), 1});
    addShapes(prediction, 0, overlay);
    addCaptions(prediction, overlay);
    return overlay;
}

} // namespace arenascope
