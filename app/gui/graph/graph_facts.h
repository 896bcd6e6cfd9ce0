#pragma once

#include "app/gui/graph/navigator.h"
#include "widgets/fact_list.h"

namespace arenascope {

/// Puts into words what is known about the graph that a Navigator shows.
class GraphFacts {
    Q_DECLARE_TR_FUNCTIONS(GraphFacts)

public:
    struct Description {
        Facts overview;
        Facts details;
    };

    GraphFacts(const Session& session, const Navigator& navigator)
        : navigator_(navigator), document_(navigator.document()), compiled_(navigator.compiled()),
          times_(compiled_ != nullptr && session.times() ? &*session.times() : nullptr) {}

    /// Of the model, while nothing is selected.
    Description ofSelection() const;
    QString summary() const;

private:
    Description ofModel() const;
    Description ofComparison() const;
    Description ofGroup(int index) const;
    Description ofStep(int index) const;
    /// `id` is one of the Connections of `document`.
    Description ofWritten(const Document& document, int id) const;
    static void addChange(Facts& facts, const NodeChange& change);
    void addTimeOfEachBlock(Facts& facts, std::span<const int> groups) const;
    void addStep(Facts& facts, int index) const;
    /// `pick` takes a time from those of all steps.
    void addTime(Facts& facts, const std::function<double(std::span<const double>)>& pick) const;
    void addSlowestSteps(Facts& facts) const;
    Fact timeOf(const QString& name, double milliseconds) const;

    const Navigator& navigator_;
    const Document& document_;
    const Compiled* compiled_;
    const RunTimes* times_;
};

} // namespace arenascope
