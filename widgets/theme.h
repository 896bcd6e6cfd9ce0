#pragma once

#include <QColor>
#include <QFont>

#include <array>

namespace arenascope {

/// The colours of everything that is drawn. The hues come from Okabe and Ito's palette, which
/// colour-blind readers can tell apart.
struct Theme {
    QColor window;
    QColor card;
    QColor control;
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor bad;
    QColor violet;

    QColor series(int index) const {
        const std::array colours{accent, warning, good, violet, bad, muted};
        return colours[index % colours.size()];
    }
};

enum class ThemeChoice { System, Light, Dark };

/// The one in use. Read it while painting: every widget is repainted when it changes.
const Theme& theme();

/// Styles the whole application.
void applyTheme(ThemeChoice choice);
ThemeChoice appliedTheme();

/// `amount` of the way from one colour to another.
QColor blend(const QColor& from, const QColor& to, double amount);

QFont smallFont(QFont font);
QFont strongFont(QFont font);

} // namespace arenascope
