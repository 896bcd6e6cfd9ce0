#pragma once

#include "widgets/graph_painter.h"

namespace arenascope {

// A whole graph as a file's bytes, in the theme in use. Any thread may call these.

/// Its words are text, which can be searched and selected.
QByteArray graphAsSvg(const GraphScene& scene, const GraphMarks& marks, const QString& title);

/// Empty if the graph is too large for a picture in which it could be read.
QByteArray graphAsPng(const GraphScene& scene, const GraphMarks& marks);

} // namespace arenascope
