#include "widgets/text.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace arenascope {
namespace {

thread_local int neutralLocales = 0;

} // namespace

NeutralLocale::NeutralLocale() {
    ++neutralLocales;
}

NeutralLocale::~NeutralLocale() {
    --neutralLocales;
}

bool NeutralLocale::holds() {
    return neutralLocales > 0;
}

QLocale numberLocale() {
    return NeutralLocale::holds() ? QLocale(QLocale::English, QLocale::UnitedStates) : QLocale();
}

QString withDecimalPoint(QString typed) {
    return typed.replace(QLocale().decimalPoint(), ".").trimmed();
}

QString Units::number(double value) {
    const double size = std::abs(value);
    if (size == 0 || !std::isfinite(size) || size < 1e-4 || size >= 1e9)
        return numberLocale().toString(value, 'g', 3);
    const int decimals = 2 - static_cast<int>(std::floor(std::log10(size)));
    return numberLocale().toString(value, 'f', std::max(decimals, 0));
}

QString Units::bytes(double count) {
    if (count < 1024)
        return tr("%1 B").arg(exact(std::llround(count)));
    const QStringList patterns{tr("%1 KiB"), tr("%1 MiB"), tr("%1 GiB"), tr("%1 TiB")};
    int power = 0;
    for (count /= 1024; count >= 1024 && power + 1 < patterns.size(); ++power)
        count /= 1024;
    return patterns[power].arg(count == std::floor(count) ? exact(std::llround(count))
                                                          : number(count));
}

QString Units::milliseconds(double time) {
    return time < 0.1 ? tr("%1 µs").arg(number(time * 1000)) : tr("%1 ms").arg(number(time));
}

QString Units::duration(double seconds) {
    const auto whole = static_cast<std::int64_t>(std::ceil(seconds));
    return whole < 60 ? tr("%1 s").arg(whole) : tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
}

QString Units::scaled(double count, const QString& unit) {
    const QStringList prefixes{"", "k", "M", "G", "T"};
    int power = 0;
    for (; count >= 1000 && power + 1 < prefixes.size(); ++power)
        count /= 1000;
    const QString digits = power == 0 ? exact(std::llround(count)) : number(count);
    return (digits + ' ' + prefixes[power] + unit).trimmed();
}

QString Units::exact(std::int64_t count) {
    return numberLocale().toString(static_cast<qlonglong>(count));
}

QString Units::count(std::optional<double> value) {
    if (!value)
        return tr("unknown");
    return *value == std::floor(*value) ? exact(static_cast<std::int64_t>(*value)) : number(*value);
}

QString Units::percent(double share) {
    return tr("%1%").arg(numberLocale().toString(share * 100, 'f', 1));
}

QString plainToolTip(const QString& text) {
    if (text.isEmpty())
        return {};
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

QString oneLine(QString text) {
    const auto isUnfit = [](QChar c) {
        return c.category() == QChar::Other_Control || c.unicode() >= 0xFFFE;
    };
    if (std::ranges::any_of(std::as_const(text), isUnfit))
        std::ranges::replace_if(text, isUnfit, QChar(QChar::ReplacementCharacter));
    return text;
}

QString buttonText(const QString& text) {
    return oneLine(text).replace('&', "&&");
}

double tickStep(double range, int most) {
    if (range <= 0 || !std::isfinite(range))
        return 1;
    const double least = range / std::max(most, 1);
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

int wholeTickStep(int range, int most) {
    return std::max(1, static_cast<int>(tickStep(range, most)));
}

QString joinParts(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace arenascope
