#pragma once

#include "app/gui/session/document.h"

namespace arenascope {

/// Whether the file's name ends in .svg or .png.
bool isGraphFormat(const QString& file);

/// Draws every node, unfolded and with its name. A failure leaves what was there.
Status exportGraph(const DrawingContext& context, const QString& file);

} // namespace arenascope
