#pragma once

#include <QWidget>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace arenascope {

struct ArenaBlock {
    QString name;
    bool scratch = false;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    int first = 0; ///< The steps during which it lives, both included.
    int last = 0;
    QString elements; ///< Their type, if it has one.
};

struct ArenaScene {
    ArenaScene(std::uint64_t arenaBytes, QStringList stepNames, std::vector<ArenaBlock> allBlocks);

    std::uint64_t bytes;
    QStringList steps;
    std::vector<ArenaBlock> blocks;
    std::vector<std::uint64_t> liveBytes; ///< By step.
};

/// Blocks, by their positions in the scene.
struct ArenaHighlights {
    std::vector<int> chosen;
    std::vector<int> related;
};

/// An arena drawn as address against step, with a cursor at one step. With its axes shown, the
/// wheel zooms it and a drag pans it.
class ArenaMap : public QWidget {
    Q_OBJECT

public:
    enum class Axes { Hidden, Shown };
    explicit ArenaMap(Axes axes);

    /// `placeholder` is shown while `scene` is null.
    void setScene(std::shared_ptr<const ArenaScene> scene, const QString& placeholder = {});
    void setHighlights(ArenaHighlights highlights);
    void setStep(std::optional<int> step);

    /// The point `about` stays where it is. Zooming out ends at the whole arena.
    void zoom(double factor, QPointF about);
    void showAll();
    bool zoomed() const { return view_ != kWholeArena; }

    const ArenaScene* scene() const { return scene_.get(); }
    const ArenaHighlights& highlights() const { return highlights_; }
    std::optional<int> step() const { return step_; }
    QRectF blockRect(int block) const;

    /// "1.5 MiB at offset 0 B · steps 7 to 8".
    static QString describe(const ArenaBlock& block);

signals:
    void blockPicked(std::optional<int> block);
    void stepPicked(int step);
    void blockHovered(std::optional<int> block);
    void zoomChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr QRectF kWholeArena{0, 0, 1, 1};

    void setView(QRectF view);
    void pickStep(int step);
    QRectF plotArea() const;
    double xOf(double step) const;
    double yOf(double address) const;
    std::optional<int> blockAt(QPointF point) const;
    void setHovered(std::optional<int> block);
    void drawAxes(QPainter& painter) const;
    void drawBlock(QPainter& painter, int block, const QColor& colour) const;
    void drawBackdrop();

    Axes axes_;
    std::shared_ptr<const ArenaScene> scene_;
    QString placeholder_;
    ArenaHighlights highlights_;
    std::optional<int> step_;
    std::optional<int> hovered_;
    QRectF view_ = kWholeArena; ///< The shares of the steps and of the addresses that are in sight.
    QPointF grabbed_;           ///< Where the button went down, or the drag last moved to.
    bool dragging_ = false;
    /// All that stays still, so that following a run costs the engine's cores almost nothing.
    QPixmap backdrop_;
};

} // namespace arenascope
