#include "app/gui/session/messages.h"

#include <QCoreApplication>

namespace arenascope {
namespace {

/// The system's reasons that a user is likely to meet, as the C library words them.
[[maybe_unused]] constexpr std::array kSystemReasons{
    QT_TRANSLATE_NOOP("Engine", "No such file or directory"),
    QT_TRANSLATE_NOOP("Engine", "Permission denied"),
    QT_TRANSLATE_NOOP("Engine", "Operation not permitted"),
    QT_TRANSLATE_NOOP("Engine", "Is a directory"),
    QT_TRANSLATE_NOOP("Engine", "Not a directory"),
    QT_TRANSLATE_NOOP("Engine", "No space left on device"),
    QT_TRANSLATE_NOOP("Engine", "Disk quota exceeded"),
    QT_TRANSLATE_NOOP("Engine", "Read-only file system"),
    QT_TRANSLATE_NOOP("Engine", "File name too long"),
    QT_TRANSLATE_NOOP("Engine", "Input/output error"),
    QT_TRANSLATE_NOOP("Engine", "Cannot allocate memory"),
};

/// It has no word, so translations/engine_messages.py does not find it.
[[maybe_unused]] constexpr const char* kFileAndMessage = QT_TRANSLATE_NOOP("Engine", "{}: {}");

/// translations/engine_messages.py puts the engine's patterns in this context.
std::string translatedPattern(const char* pattern) {
    return QCoreApplication::translate("Engine", pattern).toStdString();
}

} // namespace

QString translated(const Message& message) {
    return qt(message.textIn(translatedPattern));
}

QString translated(const Error& error) {
    return translated(error.described());
}

QStringList qt(const std::vector<std::string>& words) {
    QStringList list(std::ssize(words));
    std::ranges::transform(words, list.begin(), [](const std::string& word) { return qt(word); });
    return list;
}

QString translated(std::span<const Message> sentences) {
    QStringList texts;
    for (const Message& message : sentences)
        texts << translated(message);
    return texts.join(' ');
}

QString sentence(const Message& message) {
    QString text = translated(message);
    // A message may start with a name, which must stay as it is.
    if (!text.isEmpty() && !translatedPattern(message.pattern()).starts_with('{'))
        text[0] = text[0].toUpper();
    return QCoreApplication::translate("Error", "%1.").arg(text);
}

} // namespace arenascope
