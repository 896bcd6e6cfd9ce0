#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QString>

#include <cstdint>
#include <optional>

namespace arenascope {

/// While one lives, its thread writes words and numbers in English, so that a file is the same for
/// every user.
class NeutralLocale {
public:
    NeutralLocale();
    NeutralLocale(const NeutralLocale&) = delete;
    NeutralLocale& operator=(const NeutralLocale&) = delete;
    ~NeutralLocale();

    static bool holds();
};

/// The user's, unless a NeutralLocale holds.
QLocale numberLocale();

/// A number as the user typed it, with the decimal point that the command line takes.
QString withDecimalPoint(QString typed);

/// Numbers with their units, in the `numberLocale`.
class Units {
    Q_DECLARE_TR_FUNCTIONS(Units)

public:
    /// Three significant digits, and never an exponent for ordinary sizes: "0.0123", "1,230".
    static QString number(double value);
    /// "512 B", "7.11 MiB".
    static QString bytes(double count);
    static QString milliseconds(double time);
    /// Rounded up: "40 s", "2 min 5 s".
    static QString duration(double seconds);
    /// With an SI prefix before `unit`: "11.7 M", "1.81 GMAC".
    static QString scaled(double count, const QString& unit = {});
    /// Every digit: "73,856".
    static QString exact(std::int64_t count);
    /// Every digit of a whole number, a mean as a `number`, and "unknown" for null.
    static QString count(std::optional<double> value);
    static QString percent(double share);
};

/// Qt takes a tooltip for HTML if it looks like HTML. This one shows exactly `text`.
QString plainToolTip(const QString& text);

/// Control characters, and what XML does not allow, become replacement characters.
QString oneLine(QString text);

/// For a button or a menu, which would take an ampersand for a shortcut.
QString buttonText(const QString& text);

/// A step of 1, 2 or 5 times a power of ten that cuts `range` into at most `most` parts.
double tickStep(double range, int most);
int wholeTickStep(int range, int most);

/// Joins what is not empty with middle dots.
QString joinParts(QStringList parts);

} // namespace arenascope
