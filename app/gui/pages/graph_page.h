#pragma once

#include "app/gui/pages/page.h"

namespace arenascope {

class FactList;
class GraphView;

/// What is in this model: its graph, a panel for the selection, and the arena in small.
class GraphPage : public Page {
    Q_OBJECT

public:
    GraphPage(Session& session, Focus& focus);

    GraphView& view() const { return *view_; }

    QString status() const override;
    QStringList command() const override { return describeCommand("inspect"); }
    void fill() override { session().run(); }
    /// A graph that cannot run is still a graph.
    QString failure() const override { return {}; }

signals:
    void inputSizesWanted();

private:
    QWidget* makeDrawing();
    void showFacts();
    void showNotes();

    GraphView* view_;
    FactList* facts_;
};

} // namespace arenascope
