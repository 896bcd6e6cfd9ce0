#pragma once

#include "app/gui/session/document.h"

namespace arenascope {

/// What is written on the boxes of a drawing.
class BoxText {
    Q_DECLARE_TR_FUNCTIONS(BoxText)

public:
    /// A node, an input or an output.
    static GraphNode ofWritten(const Document& document, int id);
    static GraphNode ofGroup(const Document& document, const Drawing& drawing, int index);
    /// Several inputs or outputs, whose names may have a `stem` in common.
    static GraphNode ofPorts(const Document& document, std::span<const int> ids,
                             const QString& stem);
    static GraphNode ofStep(const StepSummary& step);

    /// For an edge. A long formula becomes the share that it comes to: "≈height/16".
    static QString shape(const Inspection& inspection, const TensorSummary& tensor);
    static QString groupTitle(const NodeGroup& group);
    static QString work(Index macs);
};

/// Each operator with how many of `nodes` have it, the most common first.
std::vector<std::pair<QString, int>> countOperators(const WrittenGraph& graph,
                                                    std::span<const SourceId> nodes);

} // namespace arenascope
