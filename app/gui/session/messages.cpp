#include "app/gui/session/messages.h"

#include "app/gui/session/message_recogniser.h"
#include "app/gui/session/setting_text.h"
#include "engine/core/secrets.h"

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

/// translations/engine_messages.py puts the engine's patterns in this context.
QString translatedPattern(const Message& message) {
    return QCoreApplication::translate("Engine", message.pattern());
}

QString withNode(const QString& node, const QString& text) {
    return QCoreApplication::translate("Error", "node %1: %2").arg(node, text);
}

/// An argument may be another message or a whole error, in English.
QString translatedArgument(std::string_view text) {
    constexpr std::size_t kLongestError = 1000;
    constexpr std::string_view kNode = "node ";
    constexpr std::string_view kColon = ": ";
    if (text.size() > kLongestError || text.find(' ') == std::string_view::npos)
        return qt(text);
    if (const std::size_t cause = text.find("\n  "); cause != std::string_view::npos)
        return translatedArgument(text.substr(0, cause)) + "\n  " +
               translatedArgument(text.substr(cause + 3));

    const std::size_t colon = text.find(kColon);
    const auto rest = [&] { return translatedArgument(text.substr(colon + kColon.size())); };
    const bool hasPlace = colon != std::string_view::npos;
    if (hasPlace && text.starts_with(kNode))
        return withNode(qt(text.substr(kNode.size(), colon - kNode.size())), rest());
    // A pattern that starts with an argument would swallow the file and the node before it.
    const std::optional<Message> message = recogniseMessage(text);
    if (message &&
        (!hasPlace || *message->pattern() != '{' || message->arguments().front().size() <= colon))
        return translated(*message);
    return hasPlace ? qt(text.substr(0, colon + kColon.size())) + rest()
                    : translatedSetting(qt(text));
}

} // namespace

QString translated(const Message& message) {
    std::vector<std::string> arguments;
    arguments.reserve(message.arguments().size());
    for (const std::string& argument : message.arguments())
        arguments.push_back(translatedArgument(argument).toStdString());
    return qt(Message::fromParts(message.pattern(), std::move(arguments))
                  .textUsing(translatedPattern(message).toStdString()));
}

QString translated(const Error& error) {
    QString text = translated(error.message);
    if (!error.node.empty())
        text = withNode(qt(error.node), text);
    if (!error.file.empty())
        text = QCoreApplication::translate("Error", "%1: %2")
                   .arg(qt(withoutSecrets(error.file)), text);
    for (const Error& cause : error.causes)
        text += "\n    " + translated(cause);
    return text;
}

QStringList qt(const std::vector<std::string>& words) {
    QStringList list(std::ssize(words));
    std::ranges::transform(words, list.begin(), [](const std::string& word) { return qt(word); });
    return list;
}

QString sentence(const Message& message) {
    QString text = translated(message);
    // A message may start with a name, which must stay as it is.
    if (!text.isEmpty() && !translatedPattern(message).startsWith('{'))
        text[0] = text[0].toUpper();
    return QCoreApplication::translate("Error", "%1.").arg(text);
}

} // namespace arenascope
