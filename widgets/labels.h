#pragma once

#include <QLabel>

namespace arenascope {

/// How the style sheet draws a label or a button.
enum class Look { Plain, Muted, Strong, Figure, Badge, Primary };
void setLook(QWidget* widget, Look look);

/// A label that never reads its text as markup.
QLabel* plainLabel(const QString& text = {}, Look look = Look::Plain);

/// One line of plain text that gives way when room is short, and then has it all in its tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Look look = Look::Plain);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// Flags for painting text in a box of the font's height. Chinese comes from a taller font, which
/// would else sit lower than its neighbours and lose its bottom.
constexpr int kOneLine = Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip;

/// What an empty view says in its middle.
void drawPlaceholder(QPainter& painter, const QRectF& area, const QString& text);

} // namespace arenascope
