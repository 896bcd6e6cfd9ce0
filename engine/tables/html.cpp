#include "engine/tables/html.h"

#include "engine/tables/figure_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nettle/base64.h>

#include <cmath>
#include <numeric>

namespace arenascope {
namespace {

/// The lines' colours are Okabe and Ito's, which colour-blind readers can tell apart.
constexpr std::array kLineColours{"#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"};
constexpr std::string_view kPageStyle =
    ":root{color-scheme:light dark}"
    "body{font:15px/1.5 Inter,sans-serif;max-width:1260px;margin:2em auto;padding:0 1em}"
    "*{font-variant-ligatures:no-contextual}" // Or Inter would show x86 as ×86.
    "p{margin:.3em 0}h2{font-size:1.35em}h3{font-weight:500}"
    "table{border-collapse:collapse;width:100%;margin:1em 0;font-size:13px}"
    "td,th{text-align:left;padding:.25em .6em;border-bottom:1px solid #8884}"
    ".number{text-align:right}td.number{white-space:nowrap}"
    "figure{display:inline-block;vertical-align:top;width:400px;margin:0 16px 1em 0}"
    "figcaption{font-weight:600}figure p{font-size:13px;margin:0}"
    "text{font-size:12px;fill:currentColor}"
    "code{overflow-wrap:anywhere}img{max-width:100%}section h3{font-weight:600}"
    ".answer{border-left:4px solid #009e73;padding:.1em 1em;background:#009e7314}"
    ".box{border:1px solid #888;border-radius:6px;padding:.2em .8em;margin:0 0 .5em;max-width:44em}"
    "@media print{:root{color-scheme:light}body{margin:0;font-size:11pt}table{font-size:8pt}"
    "figure{width:30%;margin-right:2%}tr,figure,.box{break-inside:avoid}h2,h3{break-after:avoid}}";

/// Where a chart's values lie in its drawing.
class ChartFrame {
public:
    static constexpr double kLeft = 52, kRight = 384, kTop = 12, kBottom = 220;

    explicit ChartFrame(const Chart& chart)
        : first_(along(chart.xTicks.front())), last_(along(chart.xTicks.back())) {
        double highest = 0;
        for (const ChartLine& line : chart.lines)
            for (const ChartPoint& point : line.points)
                highest = std::max({highest, point.y, point.high.value_or(0)});
        step_ = highest > 0 ? std::pow(10, std::floor(std::log10(highest))) : 1;
        step_ *= highest < 2 * step_ ? 0.5 : highest > 6 * step_ ? 2 : 1;
        steps_ = static_cast<int>(highest / step_) + 1;
    }

    static double along(std::int64_t size) { return std::log(placeOfSize(size)); }

    int steps() const { return steps_; }
    double step() const { return step_; }
    double x(std::int64_t value) const {
        return std::lerp(kLeft, kRight,
                         last_ > first_ ? (along(value) - first_) / (last_ - first_) : 0.5);
    }
    double y(double value) const { return std::lerp(kBottom, kTop, value / (steps_ * step_)); }

private:
    double first_;
    double last_;
    double step_ = 1;
    int steps_ = 1;
};

std::string labelSvg(double x, double y, std::string_view anchor, std::string_view text) {
    return htmlElement("text", text,
                       fmt::format(R"(x="{:.1f}" y="{:.1f}" text-anchor="{}")", x, y, anchor));
}

std::string ruleSvg(double y, std::string_view stroke) {
    return fmt::format(R"(<path d="M{} {:.1f}H{}" {}/>)", ChartFrame::kLeft, y, ChartFrame::kRight,
                       stroke);
}

std::string axesSvg(const Chart& chart, const ChartFrame& frame) {
    constexpr double kLabelWidth = 24;
    std::string svg;
    for (int tick = 0; tick <= frame.steps(); ++tick) {
        const double value = tick * frame.step();
        svg +=
            ruleSvg(frame.y(value), R"(stroke="#8884")") +
            labelSvg(ChartFrame::kLeft - 8, frame.y(value) + 4, "end", fmt::format("{:g}", value));
    }
    for (double taken = 0; const std::int64_t tick : chart.xTicks) {
        if (frame.x(tick) < taken)
            continue;
        svg += labelSvg(frame.x(tick), ChartFrame::kBottom + 18, "middle", toText(tick));
        taken = frame.x(tick) + kLabelWidth;
    }
    if (chart.limit && frame.y(*chart.limit) >= ChartFrame::kTop)
        svg += ruleSvg(frame.y(*chart.limit), R"(stroke="currentColor" stroke-dasharray="5")");
    return svg + labelSvg(std::midpoint(ChartFrame::kLeft, ChartFrame::kRight),
                          ChartFrame::kBottom + 36, "middle", chart.xTitle.text());
}

std::string lineSvg(const ChartLine& line, const ChartFrame& frame, std::string_view colour) {
    std::string corners;
    std::string bandTop;
    std::string dots;
    for (const ChartPoint& point : line.points) {
        const double x = frame.x(point.x);
        corners += fmt::format("{:.1f},{:.1f} ", x, frame.y(point.y));
        bandTop.insert(0, fmt::format("{:.1f},{:.1f} ", x, frame.y(point.high.value_or(point.y))));
        dots += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3"/>)", x, frame.y(point.y));
    }
    return fmt::format(R"(<g fill="{0}"><polygon points="{1}{2}" opacity=".2"/>)"
                       R"(<polyline points="{1}" fill="none" stroke="{0}" stroke-width="2"/>)"
                       "{3}</g>",
                       colour, corners, bandTop, dots);
}

} // namespace

std::string htmlElement(std::string_view tag, std::string_view text, std::string_view attributes) {
    std::string escaped;
    for (const char letter : printable(text))
        escaped += letter == '&'   ? "&amp;"
                   : letter == '<' ? "&lt;"
                   : letter == '>' ? "&gt;"
                                   : std::string(1, letter);
    return fmt::format("<{0}{1}{2}>{3}</{0}>", tag, attributes.empty() ? "" : " ", attributes,
                       escaped);
}

std::string htmlOf(const ReportTable& table) {
    std::vector<std::string> lines(table.rows + 1);
    for (const std::size_t index : table.shownColumns()) {
        const ReportColumn& column = table.columns[index];
        const std::string_view kind = table.holdsNumbers(index) ? R"(class="number")" : "";
        lines.front() += htmlElement("th", column.title.text(), kind);
        for (std::size_t row = 0; row < table.rows; ++row)
            lines[row + 1] += htmlElement("td", cellText(column.cell(row)), kind);
    }
    std::string html = "<table>\n<thead><tr>" + lines.front() + "</tr></thead>\n";
    for (const std::string& line : std::span(lines).subspan(1))
        html += fmt::format("<tr>{}</tr>\n", line);
    return html + "</table>\n";
}

std::string htmlOf(const Chart& chart) {
    if (chart.lines.empty())
        return {};
    const ChartFrame frame(chart);
    std::string svg = axesSvg(chart, frame);
    std::string legend;
    for (std::size_t index = 0; const ChartLine& line : chart.lines) {
        const char* colour = kLineColours[index++ % kLineColours.size()];
        std::vector<std::string> name(line.name.size());
        std::ranges::transform(line.name, name.begin(), &Message::text);
        svg += lineSvg(line, frame, colour);
        legend += fmt::format("<p><span style='color:{}'>●</span> {}</p>", colour,
                              htmlElement("span", toText(name)));
    }
    return fmt::format("<figure>{}<svg viewBox=\"0 0 400 264\">{}</svg>{}</figure>\n",
                       htmlElement("figcaption", chart.title.text()), svg, legend);
}

std::string pngHtml(std::string_view png, std::string_view caption) {
    std::string text(BASE64_ENCODE_RAW_LENGTH(png.size()), '\0');
    base64_encode_raw(text.data(), png.size(), reinterpret_cast<const std::uint8_t*>(png.data()));
    return fmt::format("<figure><img alt=\"\" src=\"data:image/png;base64,{}\">{}</figure>\n", text,
                       htmlElement("p", caption));
}

std::string htmlPage(std::string_view title, std::string_view body) {
    return fmt::format("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n{}\n<style>{}</style>\n{}\n{}\n",
                       htmlElement("title", title), kPageStyle, htmlElement("h1", title), body);
}

} // namespace arenascope
