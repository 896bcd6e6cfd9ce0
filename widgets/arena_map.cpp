#include "widgets/arena_map.h"

#include "widgets/labels.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace arenascope {

ArenaScene::ArenaScene(std::uint64_t arenaBytes, QStringList stepNames,
                       std::vector<ArenaBlock> allBlocks)
    : bytes(arenaBytes), steps(std::move(stepNames)), blocks(std::move(allBlocks)),
      liveBytes(steps.size() + 1) {
    for (const ArenaBlock& block : blocks) {
        liveBytes[block.first] += block.size;
        liveBytes[block.last + 1] -= block.size;
    }
    liveBytes.pop_back();
    std::partial_sum(liveBytes.begin(), liveBytes.end(), liveBytes.begin());
}

ArenaMap::ArenaMap(Axes axes) : axes_(axes) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(axes == Axes::Shown ? 160 : 60);
}

void ArenaMap::setScene(std::shared_ptr<const ArenaScene> scene, const QString& placeholder) {
    scene_ = std::move(scene);
    placeholder_ = placeholder;
    highlights_ = {};
    step_.reset();
    backdrop_ = {};
    setHovered(std::nullopt);
    showAll();
    update();
}

void ArenaMap::zoom(double factor, QPointF about) {
    constexpr double kFewestSteps = 4;
    constexpr double kLeastShareOfAddresses = 1.0 / 256;
    if (!scene_ || axes_ == Axes::Hidden)
        return;
    const QRectF area = plotArea();
    const double steps = std::max<double>(scene_->steps.size(), kFewestSteps);
    const double across = std::clamp(view_.width() / factor, kFewestSteps / steps, 1.0);
    const double up = std::clamp(view_.height() / factor, kLeastShareOfAddresses, 1.0);
    setView({view_.x() + (view_.width() - across) * (about.x() - area.left()) / area.width(),
             view_.y() + (view_.height() - up) * (area.bottom() - about.y()) / area.height(),
             across, up});
}

void ArenaMap::showAll() {
    setView(kWholeArena);
}

void ArenaMap::setView(QRectF view) {
    view.moveTo(std::clamp(view.x(), 0.0, 1 - view.width()),
                std::clamp(view.y(), 0.0, 1 - view.height()));
    if (std::exchange(view_, view) == view)
        return;
    backdrop_ = {};
    update();
    emit zoomChanged();
}

void ArenaMap::pickStep(int step) {
    const double share = (step + 0.5) / static_cast<double>(scene_->steps.size());
    if (share < view_.left() || share > view_.right())
        setView(view_.translated(share - view_.center().x(), 0));
    emit stepPicked(step);
}

void ArenaMap::setHighlights(ArenaHighlights highlights) {
    highlights_ = std::move(highlights);
    update();
}

void ArenaMap::setStep(std::optional<int> step) {
    if (!scene_ || step == step_)
        return;
    for (const std::optional<int> moved : {step_, step}) {
        if (moved)
            update(static_cast<int>(xOf(*moved + 0.5)) - 2, 0, 5, height());
    }
    step_ = step;
}

QString ArenaMap::describe(const ArenaBlock& block) {
    return joinParts({tr("%1 at offset %2")
                          .arg(Units::bytes(static_cast<double>(block.size)),
                               Units::bytes(static_cast<double>(block.offset))),
                      block.first == block.last
                          ? tr("step %1").arg(block.first + 1)
                          : tr("steps %1 to %2").arg(block.first + 1).arg(block.last + 1)});
}

QRectF ArenaMap::plotArea() const {
    if (axes_ == Axes::Hidden)
        return QRectF(rect()).adjusted(1, 1, -1, -1);
    const QFontMetrics metrics(smallFont(font()));
    return QRectF(rect()).adjusted(metrics.horizontalAdvance("0.00 MiB") + 12, 8, -1,
                                   -metrics.height() - 8);
}

double ArenaMap::xOf(double step) const {
    const QRectF area = plotArea();
    const double share = step / std::max<double>(scene_->steps.size(), 1);
    return area.left() + area.width() * (share - view_.x()) / view_.width();
}

double ArenaMap::yOf(double address) const {
    const QRectF area = plotArea();
    const double share = address / std::max<double>(scene_->bytes, 1);
    return area.bottom() - area.height() * (share - view_.y()) / view_.height();
}

QRectF ArenaMap::blockRect(int block) const {
    const ArenaBlock& b = scene_->blocks[block];
    QRectF box(QPointF(xOf(b.first), yOf(static_cast<double>(b.offset + b.size))),
               QPointF(xOf(b.last + 1), yOf(static_cast<double>(b.offset))));
    // The smallest buffer can still be seen and pointed at.
    box.setTop(std::min(box.top(), box.bottom() - 2));
    box.setWidth(std::max(box.width(), 1.0));
    return box;
}

std::optional<int> ArenaMap::blockAt(QPointF point) const {
    if (!scene_ || !plotArea().contains(point))
        return std::nullopt;
    const double step = (point.x() - xOf(0)) / (xOf(1) - xOf(0));
    std::optional<int> smallest;
    for (int i = 0; i < std::ssize(scene_->blocks); ++i) {
        const ArenaBlock& block = scene_->blocks[i];
        if (step >= block.first && step < block.last + 1 && blockRect(i).contains(point) &&
            (!smallest || block.size < scene_->blocks[*smallest].size))
            smallest = i;
    }
    return smallest;
}

void ArenaMap::setHovered(std::optional<int> block) {
    if (std::exchange(hovered_, block) == block)
        return;
    update();
    emit blockHovered(block);
}

void ArenaMap::drawAxes(QPainter& painter) const {
    const QRectF area = plotArea();
    painter.setFont(smallFont(font()));
    const double line = painter.fontMetrics().height();
    const auto rows =
        static_cast<std::uint64_t>(std::max(area.height() / 48, 1.0) / view_.height());
    const std::uint64_t stride = std::bit_ceil(scene_->bytes / rows + 1);
    for (std::uint64_t address = 0; address <= scene_->bytes; address += stride) {
        const double y = yOf(static_cast<double>(address));
        if (y < area.top() - 0.5 || y > area.bottom() + 0.5)
            continue;
        painter.setPen(theme().control);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(theme().muted);
        painter.drawText(QRectF(0, y - line / 2, area.left() - 8, line), Qt::AlignRight,
                         Units::bytes(static_cast<double>(address)));
    }

    const auto count = static_cast<int>(scene_->steps.size());
    const int every = wholeTickStep(static_cast<int>(count * view_.width()), width() / 80);
    const double top = area.bottom() + 6;
    painter.drawText(QRectF(0, top, area.left() - 8, line), kOneLine | Qt::AlignRight, tr("step"));
    for (int step = every; step <= count; step += every) {
        if (xOf(step - 0.5) < area.left() || xOf(step - 0.5) > area.right())
            continue;
        const QString text = Units::exact(step);
        const double half = painter.fontMetrics().horizontalAdvance(text) / 2.0 + 1;
        const double centre = std::min(xOf(step - 0.5), width() - half);
        painter.drawText(QRectF(centre - half, top, 2 * half, line), Qt::AlignCenter, text);
    }
}

void ArenaMap::drawBlock(QPainter& painter, int block, const QColor& colour) const {
    const QRectF box = blockRect(block);
    if (!box.intersects(plotArea()))
        return;
    if (box.width() < 5 || box.height() < 5) {
        painter.fillRect(box.width() < 5 ? box : box.adjusted(0.75, 0, -0.75, 0), colour);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box.adjusted(0.75, 0.75, -0.75, -0.75), 2.5, 2.5);
}

void ArenaMap::drawBackdrop() {
    backdrop_ = QPixmap(size() * devicePixelRatioF());
    backdrop_.setDevicePixelRatio(devicePixelRatioF());
    backdrop_.fill(theme().card);
    QPainter painter(&backdrop_);
    painter.fillRect(plotArea(), blend(theme().card, theme().window, 0.7));
    if (axes_ == Axes::Shown)
        drawAxes(painter);
    painter.setClipRect(plotArea());
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < std::ssize(scene_->blocks); ++i) {
        const QColor hue = scene_->blocks[i].scratch ? theme().violet : theme().accent;
        drawBlock(painter, i, blend(theme().card, hue, 0.45));
    }
}

void ArenaMap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!scene_) {
        drawPlaceholder(painter, rect(), placeholder_);
        return;
    }
    if (backdrop_.size() != size() * devicePixelRatioF())
        drawBackdrop();
    painter.drawPixmap(0, 0, backdrop_);
    painter.setClipRect(plotArea());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int block : highlights_.related)
        drawBlock(painter, block, scene_->blocks[block].scratch ? theme().violet : theme().accent);
    for (const int block : highlights_.chosen)
        drawBlock(painter, block, theme().warning);

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme().text, 1.5));
    if (hovered_)
        painter.drawRoundedRect(blockRect(*hovered_), 2.5, 2.5);
    if (step_) {
        const double x = xOf(*step_ + 0.5);
        painter.drawLine(QPointF(x, plotArea().top()), QPointF(x, plotArea().bottom()));
    }
    painter.setClipping(false);
    painter.setPen(hasFocus() ? theme().accent : theme().border);
    painter.drawRect(plotArea().adjusted(-0.5, -0.5, 0.5, 0.5));
}

bool ArenaMap::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        backdrop_ = {};
    else if (event->type() == QEvent::Leave)
        setHovered(std::nullopt);
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);

    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const auto block = blockAt(help->pos()))
        text = joinParts({scene_->blocks[*block].name, scene_->blocks[*block].elements}) + '\n' +
               describe(scene_->blocks[*block]);
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void ArenaMap::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - grabbed_;
    dragging_ = zoomed() && event->buttons().testFlag(Qt::LeftButton) &&
                (dragging_ || moved.manhattanLength() >= QApplication::startDragDistance());
    if (dragging_) {
        setView(view_.translated(-moved.x() / plotArea().width() * view_.width(),
                                 moved.y() / plotArea().height() * view_.height()));
        grabbed_ = event->position();
    }
    setHovered(blockAt(event->position()));
}

void ArenaMap::mousePressEvent(QMouseEvent* event) {
    grabbed_ = event->position();
    dragging_ = false;
}

void ArenaMap::mouseReleaseEvent(QMouseEvent* event) {
    if (scene_ && event->button() == Qt::LeftButton && !dragging_)
        emit blockPicked(blockAt(event->position()));
}

void ArenaMap::wheelEvent(QWheelEvent* event) {
    constexpr double kDegreesToDouble = 45;
    zoom(std::exp2(event->angleDelta().y() / 8.0 / kDegreesToDouble), event->position());
    setHovered(blockAt(event->position()));
}

void ArenaMap::keyPressEvent(QKeyEvent* event) {
    if (!scene_ || scene_->steps.empty()) {
        event->ignore();
        return;
    }
    const int last = static_cast<int>(scene_->steps.size()) - 1;
    const QPointF cursor(xOf(step_.value_or(0) + 0.5), plotArea().center().y());
    switch (event->key()) {
    case Qt::Key_Left: pickStep(std::max(step_.value_or(0) - 1, 0)); break;
    case Qt::Key_Right: pickStep(std::min(step_.value_or(-1) + 1, last)); break;
    case Qt::Key_Home: pickStep(0); break;
    case Qt::Key_End: pickStep(last); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(2, cursor); break;
    case Qt::Key_Minus: zoom(0.5, cursor); break;
    case Qt::Key_0: showAll(); break;
    case Qt::Key_Up: setView(view_.translated(0, view_.height() / 4)); break;
    case Qt::Key_Down: setView(view_.translated(0, -view_.height() / 4)); break;
    case Qt::Key_Escape: emit blockPicked(std::nullopt); break;
    default: event->ignore();
    }
}

} // namespace arenascope
