#include "app/gui/pages/graph_page.h"

#include "app/gui/pages/graph_facts.h"
#include "widgets/cards.h"
#include "widgets/graph_view.h"

#include <QBoxLayout>
#include <QSplitter>

namespace arenascope {

GraphPage::GraphPage(Session& session, Focus& focus)
    : Page(session, focus), view_(new GraphView), facts_(new FactList) {
    facts_->setObjectName("graphFacts");
    auto* map = new ArenaMap(ArenaMap::Axes::Hidden);
    map->setObjectName("graphArena");
    focus.attach(map);
    auto* arena = new Card(tr("Arena"), map);

    const auto split = [](Qt::Orientation orientation, QWidget* main, QWidget* side, int size) {
        auto* splitter = new QSplitter(orientation);
        splitter->setHandleWidth(kCardGap);
        splitter->addWidget(main);
        splitter->addWidget(side);
        splitter->setStretchFactor(0, 1);
        splitter->setSizes({1, size});
        return splitter;
    };
    makeColumn()->addWidget(split(Qt::Vertical,
                                  split(Qt::Horizontal, makeDrawing(),
                                        new Card({}, facts_->scrolled()), kSidePanelWidth + 20),
                                  arena, 140));
    setFocusProxy(view_);

    connect(&session, &Session::documentChanged, this,
            [this] { view_->setScene(this->session().document()->scene); });
    connect(&session, &Session::compiledChanged, this, &GraphPage::showNotes);
    connect(&session, &Session::timesChanged, this, &GraphPage::showNotes);
    connect(view_, &GraphView::picked, &focus, &Focus::selectNode);
    connect(&focus, &Focus::selectionChanged, this, [this] {
        if (view_->marks().selected != this->focus().node())
            view_->setSelected(this->focus().node());
        showFacts();
    });
    connect(&focus, &Focus::stepChanged, arena,
            [&focus, arena] { arena->setNote(focus.stepText()); });
}

QWidget* GraphPage::makeDrawing() {
    auto* tools = new QHBoxLayout;
    addButton(tools, "fit", tr("Fit"), [this] { view_->fit(); });
    addButton(tools, "zoomOut", tr("Zoom out"), [this] { view_->zoomOut(); });
    addButton(tools, "zoomIn", tr("Zoom in"), [this] { view_->zoomIn(); });
    addButton(tools, "inputSizes", tr("Input sizes…"), [this] { emit inputSizesWanted(); });
    tools->addStretch();
    auto* hint = new ElidedLabel(Look::Muted);
    hint->setText(tr("Drag to pan · Ctrl and wheel to zoom · arrow keys follow edges"));
    tools->addWidget(hint);

    auto* drawing = new QWidget;
    auto* column = new QVBoxLayout(drawing);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(tools);
    column->addWidget(view_, 1);
    return drawing;
}

QString GraphPage::status() const {
    return GraphFacts(session()).summary();
}

void GraphPage::showFacts() {
    const GraphFacts facts(session());
    facts_->setFacts(focus().node() ? facts.ofBox(*focus().node()) : facts.ofModel());
}

void GraphPage::showNotes() {
    view_->setNotes(GraphFacts(session()).notes());
    showFacts();
    emit statusChanged();
}

} // namespace arenascope
