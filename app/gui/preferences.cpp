#include "app/gui/preferences.h"

#include "app/gui/languages.h"
#include "app/gui/session/messages.h"
#include "engine/requests/values.h"

#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

namespace arenascope {
namespace {

constexpr int kPreferencesVersion = 1;
constexpr qsizetype kMostRecentFiles = 10;
constexpr std::array kThemeNames{"system", "light", "dark"};

/// They are stored as --shape, --dim and --size-cap take them.
Result<ShapeChoices> readSizes(const QSettings& settings) {
    ShapeChoices sizes;
    for (const QString& text : settings.value("shapes").toStringList())
        TRY(addShape(sizes.shapes, text.toStdString()));
    for (const QString& text : settings.value("dims").toStringList())
        TRY(addDim(sizes.dims, text.toStdString()));
    if (settings.contains("sizeCap"))
        sizes.sizeCap = TRY(parseExtent(settings.value("sizeCap").toString().toStdString()));
    return sizes;
}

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
    QSettings settings(file_, QSettings::IniFormat);
    if (settings.value("version").toInt() > kPreferencesVersion) {
        file_.clear();
        return;
    }
    geometry = QByteArray::fromHex(settings.value("geometry").toByteArray());
    recentFiles = settings.value("recent").toStringList();
    lastUsedPath = settings.value("lastUsed").toString();
    theme = themeNamed(settings.value("theme").toString()).value_or(ThemeChoice::System);
    if (const QString named = settings.value("language").toString(); languages().contains(named))
        language = named;
    for (int i = 0, count = settings.beginReadArray("sizes"); i < count; ++i) {
        settings.setArrayIndex(i);
        if (!settings.contains("model"))
            break;
        inputSizes[settings.value("model").toString()] =
            readSizes(settings).value_or(ShapeChoices());
    }
    settings.endArray();
    for (int i = 0, count = settings.beginReadArray("recipes"); i < count; ++i) {
        settings.setArrayIndex(i);
        if (!settings.contains("model"))
            break;
        recipes[settings.value("model").toString()] = settings.value("recipe").toString();
    }
}

void Preferences::save() const {
    if (file_.isEmpty())
        return;
    QSettings settings(file_, QSettings::IniFormat);
    settings.setValue("version", kPreferencesVersion);
    settings.setValue("geometry", QString(geometry.toHex()));
    settings.setValue("recent", recentFiles);
    settings.setValue("lastUsed", lastUsedPath);
    settings.setValue("theme", kThemeNames[static_cast<int>(theme)]);
    settings.setValue("language", language.isEmpty() ? "system" : language);
    settings.remove("sizes");
    settings.beginWriteArray("sizes");
    int count = 0;
    for (auto sizes = inputSizes.begin(); sizes != inputSizes.end(); ++sizes) {
        if (sizes->shapes.empty() && sizes->dims.empty() && !sizes->sizeCap)
            continue;
        settings.setArrayIndex(count++);
        settings.setValue("model", sizes.key());
        settings.setValue("shapes", qt(writeAssignments(sizes->shapes)));
        settings.setValue("dims", qt(writeAssignments(sizes->dims)));
        if (sizes->sizeCap)
            settings.setValue("sizeCap", QString::number(*sizes->sizeCap));
    }
    settings.endArray();

    settings.remove("recipes");
    settings.beginWriteArray("recipes");
    count = 0;
    for (auto recipe = recipes.begin(); recipe != recipes.end(); ++recipe) {
        if (recipe->isEmpty())
            continue;
        settings.setArrayIndex(count++);
        settings.setValue("model", recipe.key());
        settings.setValue("recipe", *recipe);
    }
    settings.endArray();
}

QString Preferences::recoveryFolder() const {
    return file_.isEmpty() ? QString() : QFileInfo(file_).absolutePath() + "/recovery";
}

void Preferences::addRecent(const QString& path) {
    recentFiles.removeAll(path);
    recentFiles.prepend(path);
    recentFiles = recentFiles.mid(0, kMostRecentFiles);
}

} // namespace arenascope
