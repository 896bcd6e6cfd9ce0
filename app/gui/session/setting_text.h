#pragma once

#include <QCoreApplication>
#include <QRegularExpression>

namespace arenascope {

/// The engine's name for a sweep's setting, such as "cpu, 2 threads, looped", in the user's
/// language. Any other text stays as it is.
inline QString translatedSetting(const QString& text) {
    static const QRegularExpression kSetting(R"(\A([^,]+), (\d+) threads?(, .+?)??(, looped)?\z)");
    const QRegularExpressionMatch parts = kSetting.match(text);
    if (!parts.hasMatch())
        return text;
    const int threads = parts.captured(2).toInt();
    const QString setting =
        (threads == 1 ? QCoreApplication::translate("Setting", "%1, %2 thread")
                      : QCoreApplication::translate("Setting", "%1, %2 threads"))
            .arg(parts.captured(1), parts.captured(2)) +
        parts.captured(3);
    return parts.hasCaptured(4) ? QCoreApplication::translate("Setting", "%1, looped").arg(setting)
                                : setting;
}

} // namespace arenascope
