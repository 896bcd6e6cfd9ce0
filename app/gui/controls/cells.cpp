#include "app/gui/controls/cells.h"

#include "app/gui/session/messages.h"
#include "widgets/text.h"

namespace arenascope {
namespace {

QString shownNumber(double value, Figure::Unit unit) {
    switch (unit) {
    case Figure::Unit::Bytes: return Units::bytes(value);
    case Figure::Unit::Share: return Units::percent(value);
    case Figure::Unit::Change: return (value > 0 ? "+" : "") + Units::percent(value);
    case Figure::Unit::None: break;
    }
    return Units::number(value);
}

} // namespace

std::string figureText(double value) {
    return Units::number(value).toStdString();
}

QString shownText(const Cell& cell) {
    if (const auto* name = std::get_if<std::string>(&cell.shown))
        return qt(*name);
    if (const auto* words = std::get_if<Message>(&cell.shown))
        return translated(*words);
    if (const auto* count = std::get_if<std::int64_t>(&cell.shown))
        return Units::exact(*count);
    const auto* figure = std::get_if<Figure>(&cell.shown);
    if (figure == nullptr)
        return "–";
    QString text = shownNumber(figure->value, figure->unit);
    if (figure->upTo) // A dash would run into a sign.
        text += (figure->unit == Figure::Unit::Change ? " … " : "–") +
                shownNumber(*figure->upTo, figure->unit);
    return text;
}

} // namespace arenascope
