#include "app/gui/preferences.h"

#include <QSettings>
#include <QStandardPaths>

namespace arenascope {
namespace {

constexpr int kPreferencesVersion = 1;
constexpr qsizetype kMostRecentFiles = 10;
constexpr std::array kThemeNames{"system", "light", "dark"};

} // namespace

std::optional<ThemeChoice> themeNamed(const QString& name) {
    for (std::size_t i = 0; i < kThemeNames.size(); ++i) {
        if (name == kThemeNames[i])
            return static_cast<ThemeChoice>(i);
    }
    return std::nullopt;
}

QString Preferences::usualFile() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           "/arenascope/window.ini";
}

Preferences::Preferences(QString file) : file_(std::move(file)) {
    if (file_.isEmpty())
        return;
    const QSettings settings(file_, QSettings::IniFormat);
    if (settings.value("version").toInt() > kPreferencesVersion) {
        file_.clear();
        return;
    }
    geometry = QByteArray::fromHex(settings.value("geometry").toByteArray());
    recentFiles = settings.value("recent").toStringList();
    theme = themeNamed(settings.value("theme").toString()).value_or(ThemeChoice::System);
}

void Preferences::save() const {
    if (file_.isEmpty())
        return;
    QSettings settings(file_, QSettings::IniFormat);
    settings.setValue("version", kPreferencesVersion);
    settings.setValue("geometry", QString(geometry.toHex()));
    settings.setValue("recent", recentFiles);
    settings.setValue("theme", kThemeNames[static_cast<int>(theme)]);
}

void Preferences::addRecent(const QString& path) {
    recentFiles.removeAll(path);
    recentFiles.prepend(path);
    recentFiles = recentFiles.mid(0, kMostRecentFiles);
}

} // namespace arenascope
