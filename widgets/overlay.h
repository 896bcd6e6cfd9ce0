#pragma once

#include <QFont>
#include <QImage>
#include <QPolygonF>
#include <QTransform>

#include <optional>
#include <vector>

namespace arenascope {

// Positions are in the frame's pixels. Colours are numbers for `overlayColour`.

/// A mask, or a picture that a model made.
struct OverlayLayer {
    QImage image;
    QTransform toFrame;
};

struct OverlayBox {
    QRectF area;
    QString label;
    QString briefLabel; ///< For a box that is too small for `label`.
    int colour = 0;
    QPolygonF corners; ///< Of a rotated box, which `area` then encloses.
    bool isDashed = false;
};

struct OverlayPoint {
    QPointF at;
    double opacity = 1;
};

/// The points of one object. Seventeen are joined as COCO's skeleton.
struct OverlayFigure {
    std::vector<OverlayPoint> points;
    int colour = 0;
};

struct OverlayCaption {
    QString text;
    std::optional<int> colour; ///< Null for a quiet one.
};

/// What is drawn over a frame.
struct Overlay {
    QSizeF frame;
    std::vector<OverlayLayer> layers;
    std::vector<OverlayBox> boxes; ///< The most important first: its label is never crowded out.
    std::vector<OverlayFigure> figures;
    std::vector<OverlayCaption> captions; ///< Listed in the top left corner.
};

/// Okabe and Ito's hues, light enough to carry dark text. They lie on photos, so no theme applies.
inline constexpr int kOverlayColours = 7;
QColor overlayColour(int index);

/// `target` is where the frame lies. Lines and text keep their size, whatever its scale.
void paintOverlay(QPainter& painter, const QRectF& target, const Overlay& overlay);

/// The frame with its overlay, as RGB888. It is enlarged if it is too small for text, or coarser
/// than a picture that lies on it. Any thread may call it.
QImage withOverlay(const QImage& frame, const Overlay& overlay, const QFont& font);

} // namespace arenascope
