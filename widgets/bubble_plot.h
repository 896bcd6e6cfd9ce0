#pragma once

#include <QWidget>

#include <limits>
#include <optional>
#include <vector>

namespace arenascope {

struct Bubble {
    double x = 0;
    double y = 0;
    double area = 1; ///< As a share of the largest.
    QString label;
    int colour = 0; ///< For `Theme::series`.
    bool isRinged = false;
    QString toolTip;
    int id = 0;
};

/// The x axis starts at zero. The y axis has only the range of the bubbles, whose small
/// differences are the point.
struct BubbleData {
    std::vector<Bubble> bubbles;
    std::optional<double> limit; ///< A dashed line across.
    QString limitLabel;
    QString xTitle;
    QString placeholder;
    /// The y axis may leave room above this, but has no marks there.
    double ceiling = std::numeric_limits<double>::infinity();
};

/// A few named points.
class BubblePlot : public QWidget {
    Q_OBJECT

public:
    BubblePlot();

    void setData(BubbleData data);
    const BubbleData& plotData() const { return data_; }

signals:
    void picked(int id);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const Bubble* bubbleNear(QPointF position) const;

    BubbleData data_;
};

} // namespace arenascope
