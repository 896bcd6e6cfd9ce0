#include "app/gui/graph/graph_page.h"

#include "app/gui/controls/link_table.h"
#include "app/gui/files.h"
#include "app/gui/graph/activations_panel.h"
#include "app/gui/graph/advice_list.h"
#include "app/gui/graph/edits_panel.h"
#include "app/gui/graph/graph_export.h"
#include "app/gui/graph/graph_facts.h"
#include "app/gui/graph/graph_tools.h"
#include "app/gui/graph/layers_panel.h"
#include "app/gui/graph/side_panel.h"
#include "app/gui/graph/weight_panel.h"
#include "app/gui/session/messages.h"
#include "engine/jobs/diff.h"
#include "engine/load/output_guard.h"
#include "widgets/cards.h"
#include "widgets/graph_view.h"
#include "widgets/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace arenascope {
namespace {

constexpr int kArenaHeight = 140;
constexpr int kTableHeight = 240;

QSplitter* split(Qt::Orientation orientation, QWidget* main, QWidget* side, int size) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(kCardGap);
    splitter->addWidget(main);
    splitter->addWidget(side);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({1, size});
    return splitter;
}

} // namespace

GraphPage::GraphPage(Session& session, Focus& focus)
    : Page(session, focus), navigator_(new Navigator(session, focus, this)),
      editor_(new Editor(session, this)), offers_(session, *navigator_, *editor_),
      view_(new GraphView), tools_(new GraphTools(session, *navigator_, *view_)),
      side_(new SidePanel(session, *navigator_, offers_)), place_(new Banner), tabs_(new QTabBar),
      edits_(new EditsPanel(session)), advice_(new AdviceList(session)),
      changes_(new LinkTable(this)), activations_(new ActivationsPanel(session, *navigator_)),
      exporting_(session.workers().loader, this, Job::Order::InTurn) {
    QSplitter* columns = split(Qt::Horizontal, makeDrawing(), makeSide(), kSidePanelWidth + 20);
    rows_ = split(Qt::Vertical, columns, makeDrawer(), kArenaHeight);
    makeColumn()->addWidget(rows_);
    setFocusProxy(view_);

    connect(side_, &SidePanel::inputSizesWanted, this, &GraphPage::inputSizesWanted);
    connect(&side_->weights(), &WeightPanel::failed, &session, &Session::failed);
    connect(navigator_, &Navigator::failed, &session, &Session::failed);
    connect(navigator_, &Navigator::drawingChanged, this, &GraphPage::showPlace);
    connect(view_, &GraphView::menuWanted, this, &GraphPage::showMenu);
    connect(place_, &Banner::actionChosen, navigator_, &Navigator::leave);
    connect(&session, &Session::compiledChanged, this, &Page::statusChanged);
}

QWidget* GraphPage::makeDrawing() {
    auto* drawing = new QWidget;
    auto* column = new QVBoxLayout(drawing);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(tools_);
    column->addWidget(place_);
    column->addWidget(view_, 1);
    return drawing;
}

QWidget* GraphPage::makeSide() {
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(side_, 1);
    column->addWidget(edits_);
    return new Card({}, side);
}

void GraphPage::showMenu(QPoint place) {
    auto* menu = new QMenu(this);
    menu->setObjectName("graphMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& actions : {offers_.toLook(), offers_.toEdit()}) {
        menu->addSeparator();
        for (const GraphAction& action : actions)
            menu->addAction(buttonText(action.text), this, action.perform)
                ->setObjectName(action.name);
    }
    // Its actions hold ids of this drawing.
    connect(navigator_, &Navigator::drawingChanged, menu, &QWidget::close);
    menu->popup(place);
}

QWidget* GraphPage::makeDrawer() {
    auto* map = new ArenaMap(ArenaMap::Axes::Hidden);
    map->setObjectName("graphArena");
    focus().attach(map);
    auto* layers = new LayersPanel(*navigator_);
    auto* panels = new QStackedWidget;
    for (const auto& [title, panel] : {std::pair<QString, QWidget*>{tr("Arena"), map},
                                       {tr("Layers"), layers},
                                       {tr("Advice"), advice_},
                                       {tr("Activations"), activations_},
                                       {tr("Changes"), changes_->makeView("changes")}}) {
        tabs_->addTab(title);
        panels->addWidget(panel);
    }
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    panels->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* cursor = new ElidedLabel(Look::Muted);
    cursor->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    connect(tabs_, &QTabBar::currentChanged, this, [this, panels, cursor](int index) {
        panels->setCurrentIndex(index);
        cursor->setVisible(index == static_cast<int>(Drawer::Arena));
        const bool isLow =
            index == static_cast<int>(Drawer::Arena) || index == static_cast<int>(Drawer::Advice);
        // Unless the user has given it another height.
        if (const QList<int> sizes = rows_->sizes();
            sizes[1] == (isLow ? kTableHeight : kArenaHeight)) {
            const int height = isLow ? kArenaHeight : kTableHeight;
            rows_->setSizes({sizes[0] + sizes[1] - height, height});
        }
    });
    connect(&focus(), &Focus::stepChanged, cursor,
            [this, cursor] { cursor->setText(focus().stepText()); });
    connect(tools_, &GraphTools::found, layers, &LayersPanel::showOnly);
    connect(layers, &LayersPanel::failed, &session(), &Session::failed);
    connect(advice_, &AdviceList::nodeWanted, navigator_, &Navigator::revealInModel);
    connect(advice_, &AdviceList::changed, this, [this] {
        const auto count = std::ssize(advice_->advice());
        tabs_->setTabText(static_cast<int>(Drawer::Advice),
                          count == 0 ? tr("No advice")
                                     : tr("Advice (%1)").arg(Units::exact(count)));
    });
    connect(advice_, &AdviceList::remedyWanted, this, [this](ModelAdvice::Remedy remedy) {
        if (remedy == ModelAdvice::Remedy::Quantize)
            emit optimisingWanted();
        else
            remedy == ModelAdvice::Remedy::Simplify ? editor_->simplify() : editor_->openBatch();
    });
    connect(changes_, &LinkTable::followed, navigator_, &Navigator::pick);

    auto* heading = new QHBoxLayout;
    heading->addWidget(tabs_);
    heading->addWidget(cursor, 1);
    heading->addStretch();
    auto* drawer = new QWidget;
    auto* column = new QVBoxLayout(drawer);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(heading);
    column->addWidget(panels, 1);
    return new Card({}, drawer);
}

void GraphPage::showDrawer(Drawer drawer) {
    tabs_->setCurrentIndex(static_cast<int>(drawer));
}

void GraphPage::showPlace() {
    using enum NodeChange::Kind;
    showChanges();
    if (const Comparison* comparison = navigator_->comparison()) {
        declareInputs(*this, filesOf(comparison->other->model()));
        const ModelDiff& diff = comparison->diff;
        place_->present(Banner::Tone::Note,
                        (diff.changes.empty() ? tr("%1 has the same graph and weights.")
                                              : tr("%4 has %1 added, %2 removed and %3 changed.")
                                                    .arg(Units::exact(diff.count(Added)),
                                                         Units::exact(diff.count(Removed)),
                                                         Units::exact(diff.count(Changed))))
                            .arg(navigator_->comparer().otherName()),
                        tr("Stop comparing"));
    } else if (navigator_->inBody()) {
        place_->present(Banner::Tone::Note, navigator_->path(), tr("Back"));
    } else {
        place_->dismiss();
    }
    emit statusChanged();
}

void GraphPage::showChanges() {
    const Drawing& drawing = navigator_->drawing();
    const ModelDiff none;
    const ModelDiff& diff = drawing.comparison ? drawing.comparison->diff : none;
    changes_->show(tableOf(diff), [&](std::vector<LinkTable::Row>& rows) {
        for (int row = 0; row < std::ssize(rows); ++row)
            rows[row].target = diff.changes[row].first.value_or(drawing.idOf(row));
        for (const Message& note : diff.notes)
            rows.push_back({{tr("Note"), {}, {}, translated(note)}});
    });
    constexpr int kTab = static_cast<int>(Drawer::Changes);
    if (drawing.comparison || tabs_->currentIndex() == kTab)
        showDrawer(drawing.comparison ? Drawer::Changes : Drawer::Arena);
    tabs_->setTabVisible(kTab, drawing.comparison != nullptr);
    tabs_->updateGeometry();
}

void GraphPage::chooseComparison() {
    askForFile(this, tr("Compare with"), modelFilter(),
               [this](const QString& file) { navigator_->comparer().compareWith(file); });
}

void GraphPage::chooseExport() {
    askWhereToSave(this, tr("Export the graph"),
                   QFileInfo(session().document()->name()).completeBaseName(),
                   {{tr("SVG drawing"), "svg"}, {tr("PNG picture"), "png"}},
                   [this](const QString& file) { exportTo(file); });
}

void GraphPage::exportTo(const QString& file) {
    exporting_.start(
        tr("Exporting the graph"),
        [document = navigator_->sharedDocument(), font = QApplication::font(),
         file](const JobContext& context) {
            return exportGraph({*document, font, context.stop()}, file);
        },
        [this](const Status& exported) {
            if (!exported)
                emit session().failed(translated(exported.error()));
        });
}

QString GraphPage::status() const {
    return navigator_->hasGraph() ? GraphFacts(session(), *navigator_).summary() : QString();
}

Result<Request> GraphPage::request() const {
    const auto drawer = static_cast<Drawer>(tabs_->currentIndex());
    if (drawer == Drawer::Activations)
        return activations_->request();
    ModelRequest model = session().request();
    if (drawer == Drawer::Advice)
        return InspectRequest{model, true};
    model.compile = {.shapes = model.compile.shapes}; // The graph as written needs no setting.
    if (const Comparison* comparison = navigator_->comparison()) {
        model.compile.shapes = comparison->other->shapes; // None, unless they fit both.
        return DiffRequest{model, comparison->other->model().source};
    }
    return InspectRequest{model};
}

bool GraphPage::filled() const {
    return Page::filled() && std::ranges::none_of(findChildren<Job*>(), &Job::running);
}

} // namespace arenascope
