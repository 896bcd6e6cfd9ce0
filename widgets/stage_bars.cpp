#include "widgets/stage_bars.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <QPainter>

namespace arenascope {

void StageBars::setStages(std::vector<StageTime> stages) {
    stages_ = std::move(stages);
    QStringList lines;
    for (const StageTime& stage : stages_)
        lines << stage.name + ": " + Units::milliseconds(stage.milliseconds);
    setAccessibleDescription(lines.join('\n'));
    setFixedHeight(static_cast<int>(stages_.size()) * lineHeight());
    update();
}

void StageBars::paintEvent(QPaintEvent*) {
    constexpr int kGap = 8;
    int names = 0;
    double longest = 0;
    for (const StageTime& stage : stages_) {
        names = std::max(names, fontMetrics().horizontalAdvance(stage.name) + kGap);
        longest = std::max(longest, stage.milliseconds);
    }
    const int room =
        width() - names - 2 * kGap - fontMetrics().horizontalAdvance(Units::milliseconds(0.0888));

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF line(0, 0, width(), lineHeight());
    for (const StageTime& stage : stages_) {
        painter.setPen(theme().muted);
        painter.drawText(line, Qt::AlignVCenter, stage.name);
        painter.setPen(theme().text);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight,
                         longest > 0 ? Units::milliseconds(stage.milliseconds) : "–");
        if (longest > 0) {
            const double length = std::max(room * stage.milliseconds / longest, 3.0);
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme().series(stage.colour));
            painter.drawRoundedRect(QRectF(names, line.center().y() - 5, length, 10), 2, 2);
        }
        line.translate(0, lineHeight());
    }
}

} // namespace arenascope
