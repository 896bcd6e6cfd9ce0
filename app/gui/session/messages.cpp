#include "app/gui/session/messages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace arenascope {

QString translated(const Message& message) {
    // translations/engine_messages.py puts the engine's patterns in this context.
    const QString pattern = QCoreApplication::translate("Engine", message.pattern());
    return qt(message.textUsing(pattern.toStdString()));
}

QString translated(const Error& error) {
    QString text = translated(error.message);
    if (!error.node.empty())
        text = QCoreApplication::translate("Error", "node %1: %2").arg(qt(error.node), text);
    if (!error.file.empty())
        text = QCoreApplication::translate("Error", "%1: %2").arg(qt(error.file), text);
    for (const Error& cause : error.causes)
        text += "\n    " + translated(cause);
    return text;
}

QString sentence(const Message& message) {
    QString text = translated(message);
    // A message may start with a name, which must stay as it is.
    if (!text.isEmpty() && *message.pattern() != '{')
        text[0] = text[0].toUpper();
    return QCoreApplication::translate("Error", "%1.").arg(text);
}

void installTranslations() {
    const auto install = [](const QLocale& locale, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    install(QLocale(QLocale::English), "arenascope", ":/translations");
    install(QLocale(), "arenascope", ":/translations");
    install(QLocale(), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace arenascope
