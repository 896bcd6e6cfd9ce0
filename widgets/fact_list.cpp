#include "widgets/fact_list.h"

#include "widgets/labels.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolTip>

namespace arenascope {
namespace {

constexpr int kRowPadding = 6;
constexpr int kBarRoom = 9;
constexpr int kHeadingGap = 10;
constexpr int kIndent = 14;

QString lineOf(const Fact& fact) {
    return fact.value.isEmpty() ? fact.name : fact.name + ": " + fact.value;
}

} // namespace

FactList::FactList() {
    auto* copy = new QAction(tr("Copy"), this);
    connect(copy, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(text()); });
    addAction(copy);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void FactList::setFacts(Facts facts) {
    facts_ = std::move(facts);
    setAccessibleDescription(text());
    updateGeometry();
    update();
}

QString FactList::text() const {
    QStringList lines;
    for (const Fact& fact : facts_)
        lines.append(QString(2 * fact.depth, ' ') + lineOf(fact));
    return lines.join('\n');
}

QWidget* FactList::scrolled() {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(this);
    // Which rows are whole changes with both.
    connect(area->verticalScrollBar(), &QScrollBar::valueChanged, this,
            qOverload<>(&QWidget::update));
    connect(area->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            qOverload<>(&QWidget::update));
    return area;
}

std::vector<QRect> FactList::rows(int width) const {
    const QFontMetrics metrics = fontMetrics();
    std::vector<QRect> result;
    int top = 0;
    for (const Fact& fact : facts_) {
        int height = metrics.height() + (fact.share ? kBarRoom : 0);
        if (fact.kind == Fact::Kind::Heading)
            top += top == 0 ? 0 : kHeadingGap;
        else if (fact.kind != Fact::Kind::Pair)
            height = metrics.boundingRect(0, 0, width - 2, 0, Qt::TextWordWrap, fact.name).height();
        result.emplace_back(fact.depth * kIndent, top, width - 2 - fact.depth * kIndent, height);
        top += height + kRowPadding;
    }
    return result;
}

int FactList::heightForWidth(int width) const {
    return facts_.empty() ? 0 : rows(width).back().bottom() + 1;
}

bool FactList::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::vector<QRect> areas = rows(width());
    for (std::size_t i = 0; i < areas.size(); ++i) {
        if (areas[i].contains(help->pos()))
            QToolTip::showText(help->globalPos(), plainToolTip(lineOf(facts_[i])), this, areas[i]);
    }
    return true;
}

void FactList::drawPair(QPainter& painter, const Fact& fact, QRect row) const {
    const QFontMetrics metrics = fontMetrics();
    const int room = row.width() - 12;
    const int valueRoom = std::max(room * 3 / 5, room - metrics.horizontalAdvance(fact.name) - 1);
    const QString value = metrics.elidedText(fact.value, Qt::ElideRight, valueRoom);
    const QRect line(row.topLeft(), QSize(row.width(), metrics.height()));
    painter.setPen(theme().text);
    painter.drawText(line, kOneLine | Qt::AlignRight, value);
    painter.setPen(fact.share ? theme().text : theme().muted);
    painter.drawText(
        line, kOneLine,
        metrics.elidedText(fact.name, Qt::ElideMiddle, room - metrics.horizontalAdvance(value)));
    if (!fact.share)
        return;

    QRectF bar(row.left(), row.bottom() - 5, row.width(), 5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().control);
    painter.drawRoundedRect(bar, 2.5, 2.5);
    bar.setWidth(*fact.share > 0 ? bar.width() * std::min(*fact.share, 1.0) : 0);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(bar, 2.5, 2.5);
}

void FactList::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRect> areas = rows(width());
    const QRect seen = visibleRegion().boundingRect();
    for (std::size_t i = 0; i < areas.size(); ++i) {
        const Fact& fact = facts_[i];
        const bool isCut = (fact.kind == Fact::Kind::Pair || fact.kind == Fact::Kind::Heading) &&
                           !seen.isEmpty() &&
                           (areas[i].top() < seen.top() || areas[i].bottom() > seen.bottom());
        if (isCut || !areas[i].intersects(event->rect()))
            continue;
        painter.setFont(fact.kind == Fact::Kind::Heading ? strongFont(font()) : font());
        if (fact.kind == Fact::Kind::Pair) {
            drawPair(painter, fact, areas[i]);
        } else if (fact.kind == Fact::Kind::Heading) {
            painter.setPen(theme().text);
            painter.drawText(areas[i], kOneLine,
                             painter.fontMetrics().elidedText(fact.name, Qt::ElideMiddle, width()));
        } else {
            painter.setPen(fact.kind == Fact::Kind::Problem ? theme().bad : theme().muted);
            painter.drawText(areas[i], Qt::TextWordWrap, fact.name);
        }
    }
}

} // namespace arenascope
