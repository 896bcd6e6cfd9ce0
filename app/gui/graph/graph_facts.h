#pragma once

#include "app/gui/session/session.h"
#include "widgets/fact_list.h"
#include "widgets/graph_painter.h"

namespace arenascope {

/// Puts into words what a Session with an open model knows about its graph.
class GraphFacts {
    Q_DECLARE_TR_FUNCTIONS(GraphFacts)

public:
    explicit GraphFacts(const Session& session)
        : document_(*session.document()), compiled_(session.compiled().get()),
          times_(session.times()) {}

    Facts ofModel() const;
    /// `id` is that of a box in the drawing.
    Facts ofBox(int id) const;
    QString summary() const;
    /// Each node's time, or what became of it.
    std::unordered_map<int, NodeNote> notes() const;

private:
    Facts ofNode(SourceId node) const;
    void addExecution(Facts& facts, SourceId node) const;
    void addSlowestSteps(Facts& facts) const;
    Fact timeOf(const QString& name, int step) const;

    const Document& document_;
    const Compiled* compiled_;
    const std::optional<RunTimes>& times_;
};

} // namespace arenascope
