#include "app/gui/page.h"

#include "app/gui/session/messages.h"
#include "app/sweeps/flag_words.h"
#include "widgets/cards.h"

#include <QBoxLayout>

namespace arenascope {

QString Page::failure() const {
    return session_.compileError() ? translated(*session_.compileError()) : QString();
}

QStringList Page::describeCommand(const QString& verb) const {
    const Document& document = *session_.document();
    return QStringList{verb, qt(document.model().source)} << qt(weightFlags(session_.weights()))
                                                          << qt(shapeFlags(document.shapes));
}

QStringList Page::compileCommand(const QString& verb) const {
    return describeCommand(verb) << qt(backendFlags(session_.options()));
}

QBoxLayout* Page::makeColumn(QWidget* owner) {
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(kCardGap);
    return column;
}

} // namespace arenascope
