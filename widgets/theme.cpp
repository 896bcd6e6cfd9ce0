#include "widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QLocale>
#include <QPalette>
#include <QStyleHints>

#include <cmath>

namespace arenascope {
namespace {

constexpr Theme kDark{
    .window = {0x15, 0x17, 0x1c},
    .card = {0x1e, 0x21, 0x28},
    .control = {0x2a, 0x2e, 0x38},
    .border = {0x38, 0x3d, 0x49},
    .text = {0xe4, 0xe7, 0xec},
    .muted = {0x94, 0x9c, 0xab},
    .accent = {0x56, 0xa8, 0xf5},
    .onAccent = {0x0c, 0x14, 0x1e},
    .good = {0x48, 0xc2, 0x96},
    .warning = {0xf0, 0xa5, 0x3a},
    .bad = {0xf2, 0x74, 0x5c},
    .violet = {0xcc, 0x8f, 0xd8},
};

constexpr Theme kLight{
    .window = {0xee, 0xf0, 0xf4},
    .card = {0xff, 0xff, 0xff},
    .control = {0xe0, 0xe4, 0xeb},
    .border = {0xcb, 0xd1, 0xdb},
    .text = {0x1b, 0x1f, 0x27},
    .muted = {0x5c, 0x65, 0x75},
    .accent = {0x00, 0x6c, 0xbe},
    .onAccent = {0xff, 0xff, 0xff},
    .good = {0x00, 0x7d, 0x5b},
    .warning = {0xc4, 0x78, 0x00},
    .bad = {0xc4, 0x40, 0x12},
    .violet = {0xa8, 0x54, 0x9e},
};

const Theme* currentTheme = &kDark;
ThemeChoice currentChoice = ThemeChoice::System;

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const QStyleHints* hints = QGuiApplication::styleHints();
    [[maybe_unused]] static const auto following = QObject::connect(
        hints, &QStyleHints::colorSchemeChanged, hints, [] { applyTheme(currentChoice); },
        Qt::QueuedConnection);
    if (hints->colorScheme() != Qt::ColorScheme::Unknown)
        return hints->colorScheme() == Qt::ColorScheme::Dark;
#endif
    // Read once, before our own palette replaces the desktop's.
    static const bool dark = QApplication::palette().window().color().lightness() < 128;
    return dark;
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.text, colours.control, colours.control, colours.border, colours.border,
                     colours.text, colours.text, colours.card, colours.window);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colours.muted);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QFile file(":/themes/window.qss");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@window", colours.window},
        {"@card", colours.card},
        {"@control", colours.control},
        {"@border", colours.border},
        {"@text", colours.text},
        {"@muted", colours.muted},
        {"@accent", colours.accent},
        {"@onAccent", colours.onAccent},
        {"@good", colours.good},
        {"@warning", colours.warning},
        {"@bad", colours.bad},
        {"@paleAccent", blend(colours.card, colours.accent, 0.16)},
        {"@paleGood", blend(colours.card, colours.good, 0.14)},
        {"@paleWarning", blend(colours.card, colours.warning, 0.16)},
        {"@paleBad", blend(colours.card, colours.bad, 0.16)},
    };
    for (const auto& [name, colour] : names)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

const Theme& theme() {
    return *currentTheme;
}

void applyTheme(ThemeChoice choice) {
    const bool darkDesktop = systemIsDark();
    const bool dark = choice == ThemeChoice::System ? darkDesktop : choice == ThemeChoice::Dark;
    currentTheme = dark ? &kDark : &kLight;
    currentChoice = choice;

    // Where no desktop has chosen a font, the fallback is a wide one.
    if (QFont font = QApplication::font(); font.family() == "Sans Serif") {
        font.setFamilies({"Inter", font.family()});
        font.setPointSizeF(10);
        QApplication::setFont(font);
    }
    // Else the fallback for Han characters may be a Japanese font, whose shapes differ.
    if (QLocale().script() == QLocale::SimplifiedHanScript)
        QFont::insertSubstitution(QApplication::font().family(), "Noto Sans CJK SC");
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
}

ThemeChoice appliedTheme() {
    return currentChoice;
}

QColor blend(const QColor& from, const QColor& to, double amount) {
    const auto mix = [&](float a, float b) { return std::lerp(a, b, static_cast<float>(amount)); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

QFont smallFont(QFont font) {
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

QFont strongFont(QFont font) {
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace arenascope
