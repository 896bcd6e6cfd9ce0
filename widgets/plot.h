#pragma once

#include <QWidget>

#include <optional>
#include <vector>

namespace arenascope {

struct PlotPoint {
    double x = 0;
    double y = 0;
    std::optional<double> high; ///< The top of a band that starts at the line.
    QString toolTip;
    std::optional<int> id;        ///< For `Plot::picked`.
    std::optional<double> radius; ///< In pixels, for a dot that is not of the usual size.
    QString label;                ///< Written beside it where there is room; the largest go first.
};

struct PlotSeries {
    enum class Style { Line, Dots, Steps, Points }; ///< Dots are joined, and points are not.

    QString name; ///< Written beside the line.
    int colour = 0;
    Style style = Style::Line;
    std::vector<PlotPoint> points;
};

struct PlotTick {
    double value = 0;
    QString label;
};

/// A linear y axis starts at zero, so that heights can be compared.
struct PlotData {
    std::vector<PlotSeries> series;
    /// In rising order; the first and the last are the ends of the x axis.
    std::vector<PlotTick> xTicks;
    bool logarithmicX = false;
    bool logarithmicY = false;
    std::optional<double> limit; ///< A dashed line across, where it is in range.
    QString limitName;
    std::optional<PlotTick> marker; ///< A dashed line up.
    double leastTop = 0;            ///< A linear y axis reaches this, whatever the points are.
    QString xTitle;
    QString placeholder; ///< Shown while there are no points.
};

/// Draws a line chart on any paint device.
void paintPlot(QPainter& painter, const QRectF& area, const PlotData& data);

class Plot : public QWidget {
    Q_OBJECT

public:
    Plot();

    void setData(PlotData data);
    const PlotData& plotData() const { return data_; }

signals:
    void picked(int id);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const PlotPoint* pointNear(QPointF position) const;

    PlotData data_;
};

} // namespace arenascope
