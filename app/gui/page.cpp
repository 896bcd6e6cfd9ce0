#include "app/gui/page.h"

#include "app/gui/session/messages.h"
#include "widgets/cards.h"

#include <QBoxLayout>

namespace arenascope {

QString Page::failure() const {
    return session_.compileError() ? translated(*session_.compileError()) : QString();
}

QBoxLayout* Page::makeColumn(QWidget* owner) {
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(kCardGap);
    return column;
}

} // namespace arenascope
