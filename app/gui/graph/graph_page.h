#pragma once

#include "app/gui/graph/graph_actions.h"
#include "app/gui/page.h"

class QSplitter;
class QTabBar;

namespace arenascope {

class ActivationsPanel;
class Banner;
class GraphTools;
class GraphView;
class LinkTable;
class AdviceList;
class EditsPanel;
class SidePanel;

/// What is in this model: its graph, a panel for the selection, and a drawer of tables below.
class GraphPage : public Page {
    Q_OBJECT

public:
    enum class Drawer { Arena, Layers, Advice, Activations, Changes };

    GraphPage(Session& session, Focus& focus);

    GraphView& view() const { return *view_; }
    Navigator& navigator() const { return *navigator_; }
    GraphTools& tools() const { return *tools_; }
    EditsPanel& edits() const { return *edits_; }
    const GraphActions& offers() const { return offers_; }
    void showDrawer(Drawer drawer);

    void chooseComparison();
    void chooseExport();
    /// Of the graph on show, which may be a body.
    void exportTo(const QString& file);

    QString status() const override;
    Result<Request> request() const override;
    void fill() override { session().run(); }
    bool filled() const override;
    /// A graph that cannot run is still a graph.
    QString failure() const override { return {}; }

signals:
    void inputSizesWanted();
    void optimisingWanted();

private:
    QWidget* makeDrawing();
    QWidget* makeDrawer();
    QWidget* makeSide();
    void showMenu(QPoint place);
    void showPlace();
    void showChanges();

    Navigator* navigator_;
    Editor* editor_;
    GraphActions offers_;
    GraphView* view_;
    GraphTools* tools_;
    SidePanel* side_;
    Banner* place_;
    QTabBar* tabs_;
    EditsPanel* edits_;
    AdviceList* advice_;
    LinkTable* changes_;
    ActivationsPanel* activations_;
    QSplitter* rows_ = nullptr;
    Job exporting_;
};

} // namespace arenascope
