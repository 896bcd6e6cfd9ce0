#include "app/gui/benchmark/sweep_export.h"

#include "app/gui/benchmark/sweep_charts.h"
#include "app/gui/session/messages.h"
#include "app/sweeps/sweep_csv.h"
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

QString element(const QString& tag, const QString& text) {
    return "<" + tag + ">" + oneLine(text).toHtmlEscaped() + "</" + tag + ">";
}

QString originHtml(const SweepResult& result) {
    const Machine& machine = result.machine;
    QStringList libraries;
    for (const auto& [name, version] : machine.engine.libraries)
        libraries << qt(name) + ' ' + qt(version);
    QString html = element("h2", qt(result.model));
    for (const QString& line :
         {joinParts({qt(result.date), result.sha256 ? "SHA-256 " + qt(*result.sha256) : QString(),
                     result.weightsSha256
                         ? SweepExport::tr("weights' SHA-256 %1").arg(qt(*result.weightsSha256))
                         : QString(),
                     result.untrained ? SweepExport::tr("untrained") : QString(),
                     result.cancelled ? SweepExport::tr("not finished") : QString()}),
          joinParts({qt(machine.processor), SweepExport::tr("%n core(s)", nullptr, machine.cores),
                     qt(machine.engine.instructionSet), qt(machine.system)}),
          joinParts(
              {"Arenascope " + qt(machine.version), qt(machine.build), joinParts(libraries)})})
        html += element("p", line);
    for (const Message& warning : result.warnings)
        html += "<p>" + element("mark", sentence(warning)) + "</p>";
    return html;
}

} // namespace

std::span<const SweepPoint> SweepExport::advisedPoints() const {
    for (const SweepResult& result : table_.results())
        if (!result.points.empty())
            return result.points;
    return {};
}

bool SweepExport::isGoodNews() const {
    return advise(advisedPoints(), budget_).best != nullptr &&
           std::ranges::none_of(advisedPoints(), &SweepPoint::differs);
}

QString SweepExport::answer() const {
    if (advisedPoints().empty())
        return {};
    QStringList lines;
    for (const Message& line : explain(advise(advisedPoints(), budget_), budget_, figureText))
        lines << translated(line);
    if (std::ranges::any_of(advisedPoints(), &SweepPoint::differs))
        lines << tr("Settings whose outputs differ from cpu-plain's were left out.");
    return lines.join(' ');
}

Result<QByteArray> SweepExport::bytesFor(const QString& file) const {
    const NeutralLocale neutral;
    const QString format = QFileInfo(file).suffix().toLower();
    if (format == "csv")
        return QByteArray::fromStdString(sweepCsv(table_.results()));
    if (format == "png")
        return png();
    if (format == "svg")
        return svg();
    if (format == "html")
        return html();
    return invalid("results are exported as .html, .csv, .png or .svg");
}

void SweepExport::paintCharts(QPaintDevice& device) const {
    QPainter painter(&device);
    painter.fillRect(kChartsArea, theme().card);
    const int width = kChartsArea.width() / static_cast<int>(SweepCharts::kCount);
    for (int index = 0; const PlotData& chart : SweepCharts::of(table_.rows(), budget_)) {
        const QRect area(index * width + 16, 12, width - 32, kChartsArea.height() - 24);
        painter.save();
        painter.setPen(theme().text);
        painter.setFont(strongFont(QApplication::font()));
        painter.drawText(area, SweepCharts::titles()[index++]);
        painter.setFont(QApplication::font());
        paintPlot(painter, area.adjusted(0, 28, 0, 0), chart);
        painter.restore();
    }
}

QByteArray SweepExport::png() const {
    QImage image(2 * kChartsArea.size(), QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    paintCharts(image);
    QBuffer bytes;
    image.save(&bytes, "PNG");
    return bytes.data();
}

QByteArray SweepExport::svg() const {
    QBuffer bytes;
    QSvgGenerator drawing;
    drawing.setOutputDevice(&bytes);
    drawing.setViewBox(kChartsArea);
    drawing.setResolution(QImage(1, 1, QImage::Format_RGB32).logicalDpiY());
    drawing.setTitle(QStringLiteral("Arenascope"));
    paintCharts(drawing);
    return bytes.data();
}

QString SweepExport::tableHtml() const {
    const int columns = table_.columnCount({});
    QString html = "<table><tr>";
    for (int column = 0; column < columns; ++column)
        html +=
            element("th", table_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    for (int row = 0; row < table_.rowCount({}); ++row) {
        html += "</tr>\n<tr>";
        for (int column = 0; column < columns; ++column)
            html += element("td", table_.index(row, column).data().toString());
    }
    html += "</tr></table>";
    for (const auto& [point, origin] : table_.rows())
        if (point->failure)
            html += element("p", tr("Batch %1 (%2) failed: %3")
                                     .arg(Units::exact(point->setting.batch),
                                          translated(lineName(point->setting)),
                                          translated(*point->failure)));
    return html;
}

QByteArray SweepExport::html() const {
    const QString style =
        QStringLiteral("body{font:15px/1.5 Inter,sans-serif;max-width:1260px;margin:2em auto;"
                       "padding:0 1em;background:%1;color:%2}p{margin:.3em 0}h2{font-size:1.1em}"
                       "h3{font-weight:500}table{border-collapse:collapse;width:100%;margin:1em 0}"
                       "td,th{text-align:right;padding:.25em .6em;border-bottom:1px solid %3}"
                       "td:first-child,th:first-child{text-align:left}")
            .arg(theme().card.name(), theme().text.name(), theme().border.name());
    const QString drawing = svg();
    QString page = "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n" +
                   element("title", tr("Arenascope benchmark")) + "<style>" + style + "</style>\n" +
                   element("h1", tr("Arenascope benchmark")) + element("h3", answer()) +
                   drawing.mid(drawing.indexOf("<svg")) + tableHtml();
    if (budget_.latencyMs)
        page += element(
            "p", tr("The budget for p90 is %1.").arg(Units::milliseconds(*budget_.latencyMs)));
    if (budget_.memoryBytes)
        page += element("p",
                        tr("The budget for memory is %1.").arg(Units::bytes(*budget_.memoryBytes)));
    page += element("p", tr("Settings were timed in alternating rounds, after a warm-up. The "
                            "interval is the median's, at 95%. A budget is judged by p90's bounds, "
                            "each at 99%. Memory is a new process's peak."));
    for (const SweepResult& result : table_.results())
        if (!result.points.empty())
            page += originHtml(result);
    return page.toUtf8();
}

} // namespace arenascope
