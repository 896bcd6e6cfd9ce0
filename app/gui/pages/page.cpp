#include "app/gui/pages/page.h"

#include "app/gui/session/messages.h"
#include "widgets/cards.h"

#include <QBoxLayout>

namespace arenascope {

QString Page::failure() const {
    return session_.compileError() ? translated(*session_.compileError()) : QString();
}

QStringList Page::weightFlags() const {
    QStringList words;
    if (const std::optional<Index> epoch = session_.weights().epoch)
        words << "--epoch" << QString::number(*epoch);
    if (!session_.weights().params.empty())
        words << "--params" << qt(session_.weights().params);
    return words;
}

QStringList Page::optionFlags() const {
    QStringList words;
    for (const auto& [key, value] : session_.options().backendOptions)
        words << "--backend-option" << qt(key) + '=' + qt(value);
    return words;
}

QStringList Page::describeCommand(const QString& verb) const {
    const Document& document = *session_.document();
    QStringList words = QStringList{verb, qt(document.model().source)} << weightFlags();
    for (const auto& [name, shape] : document.shapes.shapes) {
        words << "--shape"
              << (name.empty() ? "" : qt(name) + '=') + qt(toText(shape)).replace("×", "x");
    }
    for (const auto& [name, size] : document.shapes.dims)
        words << "--dim" << qt(name) + '=' + QString::number(size);
    return words;
}

QStringList Page::compileCommand(const QString& verb) const {
    const CompileOptions& options = session_.options();
    return describeCommand(verb) << optionFlags() << "--backend" << qt(options.backend)
                                 << "--threads" << QString::number(options.threads);
}

QBoxLayout* Page::makeColumn(QWidget* owner) {
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(kCardGap);
    return column;
}

} // namespace arenascope
