#pragma once

#include "engine/load/input_shapes.h"
#include "widgets/theme.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace arenascope {

/// "system", "light" or "dark".
std::optional<ThemeChoice> themeNamed(const QString& name);

/// What the window remembers between starts, in an INI file.
class Preferences {
public:
    /// The user's own file.
    static QString usualFile();

    /// With no file, nothing is remembered. A file from a newer version is left alone.
    explicit Preferences(QString file = {});
    void save() const;

    /// Where the workspace is kept between starts; empty if nothing is remembered.
    QString recoveryFolder() const;
    void addRecent(const QString& path);

    QByteArray geometry;
    QStringList recentFiles;                ///< The newest first.
    QMap<QString, ShapeChoices> inputSizes; ///< By a model's absolute path.
    /// As `chooseRecipe` takes them, by a model's absolute path or a sample's name.
    QMap<QString, QString> recipes;
    QString lastUsedPath; ///< Dialogs open in its folder.
    ThemeChoice theme = ThemeChoice::System;
    QString language; ///< One of `languages()`, or empty for the system's.

private:
    QString file_;
};

} // namespace arenascope
