#pragma once

#include <QFont>
#include <QImage>
#include <QPolygonF>
#include <QTransform>

#include <optional>
#include <span>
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
    QString footer;                       ///< In the bottom left corner, in larger type.
};

/// Which parts of an overlay the user wants.
struct OverlayParts {
    bool boxes = true;
    bool labels = true;
    bool points = true;
    bool masks = true;
    bool captions = true;
    bool background = true; ///< Without it, all that no mask covers is hidden.

    Overlay of(Overlay overlay) const;
};

/// Okabe and Ito's hues, light enough to carry dark text. They lie on photos, so no theme applies.
inline constexpr int kOverlayColours = 7;
QColor overlayColour(int index);

/// `place` is where the frame lies. Lines and text have `weight` times their usual size, whatever
/// the frame's scale.
void paintOverlay(QPainter& painter, const QRectF& place, const Overlay& overlay,
                  double weight = 1);

/// The frame with its overlay, as RGB888. It is enlarged if it is too small for text, or coarser
/// than a picture that lies on it. Any thread may call it.
QImage withOverlay(const QImage& frame, const Overlay& overlay, const QFont& font);
/// One such picture for each overlay, from left to right.
QImage withOverlays(const QImage& frame, std::span<const Overlay> overlays, const QFont& font);

} // namespace arenascope
