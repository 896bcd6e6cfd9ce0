#pragma once

#include "engine/tables/report_table.h"

#include <QStringList>

namespace arenascope {

/// A NumberWriter, in the user's locale.
std::string figureText(double value);

/// In the user's language and locale.
QString shownText(const Cell& cell);

} // namespace arenascope
