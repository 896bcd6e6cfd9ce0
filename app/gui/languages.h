#pragma once

#include <QStringList>

namespace arenascope {

/// Those that have a catalogue, such as "de" and "zh_CN".
QStringList languages();
/// In the language itself.
QString languageName(const QString& language);
/// The first of a user's `preferred` languages that has a catalogue, or else "en".
QString bestLanguage(const QStringList& preferred);

/// For the words and numbers of windows made from now on, and for Qt's own dialogs. Empty follows
/// the system.
void installLanguage(const QString& language = {});

/// Qt gives the C library the user's locale, which would reach files through `strerror`, `tolower`
/// and other libraries' `printf`. This undoes that; call it once the application exists.
void neutraliseCLocale();

} // namespace arenascope
