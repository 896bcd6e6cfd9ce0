#pragma once

#include "app/gui/graph/editor.h"
#include "app/gui/graph/navigator.h"

namespace arenascope {

struct GraphAction {
    QString name; ///< By which tests find it.
    QString text;
    std::function<void()> perform;
};

/// What can be done with the selection, or with the model while there is none.
class GraphActions {
    Q_DECLARE_TR_FUNCTIONS(GraphActions)

public:
    GraphActions(Session& session, Navigator& navigator, Editor& editor)
        : session_(session), navigator_(navigator), editor_(editor) {}

    /// Those that change only what is shown or chosen.
    std::vector<GraphAction> toLook() const;
    std::vector<GraphAction> toEdit() const;
    std::vector<GraphAction> toEditModel() const;

private:
    /// In a stack, `nodes` are the first block's, and `last` is in the last.
    std::vector<GraphAction> toEditNodes(std::span<const SourceId> nodes, SourceId last) const;

    Session& session_;
    Navigator& navigator_;
    Editor& editor_;
};

} // namespace arenascope
