#include "app/gui/benchmark/sweep_export.h"

#include "app/gui/benchmark/sweep_plots.h"
#include "engine/results/sweep_html.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QSvgGenerator>

namespace arenascope {
namespace {

constexpr QRect kChartsArea(0, 0, 1260, 340);

void paintCharts(QPaintDevice& device, std::span<const SweepPlot> plots) {
    QPainter painter(&device);
    painter.fillRect(kChartsArea, theme().card);
    const int width = kChartsArea.width() / static_cast<int>(plots.size());
    for (int index = 0; const SweepPlot& plot : plots) {
        const QRect area(index++ * width + 16, 12, width - 32, kChartsArea.height() - 24);
        painter.save();
        painter.setPen(theme().text);
        painter.setFont(strongFont(QApplication::font()));
        painter.drawText(area, plot.title);
        painter.setFont(QApplication::font());
        paintPlot(painter, area.adjusted(0, 28, 0, 0), plot.data);
        painter.restore();
    }
}

QByteArray chartsAsPng(std::span<const SweepPlot> plots) {
    QImage image(2 * kChartsArea.size(), QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    paintCharts(image, plots);
    QBuffer bytes;
    image.save(&bytes, "PNG");
    return bytes.data();
}

QByteArray chartsAsSvg(std::span<const SweepPlot> plots) {
    QBuffer bytes;
    QSvgGenerator drawing;
    drawing.setOutputDevice(&bytes);
    drawing.setViewBox(kChartsArea);
    drawing.setResolution(QImage(1, 1, QImage::Format_RGB32).logicalDpiY());
    drawing.setTitle(QStringLiteral("Arenascope"));
    paintCharts(drawing, plots);
    return bytes.data();
}

} // namespace

Result<QByteArray> exportedSweeps(const QString& file, std::span<const NamedSweep> sweeps,
                                  const Budget& budget) {
    const NeutralLocale neutral;
    const QString format = QFileInfo(file).suffix().toLower();
    if (format == "csv")
        return QByteArray::fromStdString(sweepCsv(sweeps));
    if (format == "html")
        return QByteArray::fromStdString(sweepHtml(sweeps, budget));
    if (format == "png")
        return chartsAsPng(SweepPlot::of(sweeps, budget));
    if (format == "svg")
        return chartsAsSvg(SweepPlot::of(sweeps, budget));
    return invalid("results are exported as .html, .csv, .png or .svg");
}

} // namespace arenascope
