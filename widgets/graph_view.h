#pragma once

#include "widgets/graph_overlays.h"

namespace arenascope {

/// Shows a GraphScene, with zoom, pan and selection by mouse and keyboard.
class GraphView : public QWidget {
    Q_OBJECT

public:
    GraphView();

    /// Starts at the top of the graph, at a size that can be read.
    void setScene(std::shared_ptr<const GraphScene> scene);
    /// For another drawing of the same graph: the zoom stays, and the node `now` appears where the
    /// node `before` was.
    void changeScene(std::shared_ptr<const GraphScene> scene, int before, int now);
    void setNotes(std::unordered_map<int, NodeNote> notes, Legend legend = {});
    /// These two are as in GraphMarks.
    void setFound(std::vector<bool> found);
    void setTraced(std::vector<bool> traced);
    /// Also brings the node into view.
    void setSelected(std::optional<int> id);

    const GraphScene* scene() const { return scene_.get(); }
    const GraphMarks& marks() const { return marks_; }
    const Legend& legend() const { return legend_; }
    /// Where a node is, in the widget's coordinates.
    QRectF nodeRect(int id) const;

    double zoom() const { return zoom_; }
    void zoomIn();
    void zoomOut();
    void resetZoom();
    /// It stays fitted as the view is resized, until the user moves it.
    void fit();
    void pan(QPointF pixels);

signals:
    /// The user asks for this selection; `setSelected` makes it so.
    void picked(std::optional<int> id);
    /// By a double click or Enter. A frame's id comes for a double click on its title.
    void opened(int id);
    /// By Backspace.
    void closeWanted();
    /// For the selection, at this point of the screen.
    void menuWanted(QPoint place);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTransform transform() const;
    QPointF toScene(QPointF point) const { return transform().inverted().map(point); }
    QRectF visibleArea() const { return transform().inverted().mapRect(QRectF(rect())); }
    double fittingZoom() const;
    void zoomAround(QPointF point, double factor);
    void lookAt(QPointF topCentre);
    void reveal(int position);
    int topNode() const;
    std::optional<int> neighbour(int position, int key) const;

    std::shared_ptr<const GraphScene> scene_;
    GraphMarks marks_;
    Legend legend_;
    Minimap* minimap_ = new Minimap(scene_, marks_, this);
    QPointF topCentre_; ///< The point of the scene at the middle of the widget's top edge.
    double zoom_ = 1;
    QPointF pressedAt_;
    bool dragging_ = false;
    bool isFitted_ = false;
};

} // namespace arenascope
