#include "app/gui/graph/graph_tools.h"

#include "app/gui/controls/controls.h"
#include "app/gui/graph/layer_table.h"
#include "widgets/graph_view.h"
#include "widgets/labels.h"
#include "widgets/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace arenascope {
namespace {

enum Trace { Nothing, Feeders, Followers };

/// A run is asked for to see its times. Before one, a card's user wants to see what runs there.
ColourBy usualColours(const Session& session) {
    if (session.times())
        return ColourBy::Time;
    return session.compiled() && session.compiled()->program().device ? ColourBy::Backend
                                                                      : ColourBy::Operator;
}

} // namespace

GraphTools::GraphTools(Session& session, Navigator& navigator, GraphView& view)
    : session_(session), navigator_(navigator), view_(view), query_(new QLineEdit),
      count_(new ElidedLabel(Look::Muted)), colours_(new QComboBox), trace_(new QComboBox) {
    query_->setObjectName("search");
    query_->setPlaceholderText(tr("Find a node"));
    query_->setToolTip(tr("Find node, tensor or operator"));
    query_->setClearButtonEnabled(true);
    query_->setMaximumWidth(260);
    count_->setObjectName("matches");
    colours_->setObjectName("colours");
    colours_->addItems(Colouring::names());
    trace_->setObjectName("trace");
    trace_->addItems({tr("Trace: off"), tr("Trace: feeders"), tr("Trace: followers")});
    trace_->setToolTip(tr("Highlight all that feeds the selection, or all that follows it"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(query_, 6);
    row->addWidget(count_, 1);
    for (const auto& [name, text] : {std::pair{"overview", tr("Overview")},
                                     {"asWritten", tr("As written")},
                                     {"optimised", tr("Optimised")}}) {
        const auto chosen = static_cast<Navigator::View>(views_.size());
        QPushButton* button = views_.emplace_back(
            addButton(row, name, text, [this, chosen] { navigator_.setView(chosen); }));
        button->setCheckable(true);
        button->setAutoExclusive(true);
        // A checked button's text is bold, and needs more room.
        button->setMinimumWidth(button->sizeHint().width() + 16);
    }
    row->addWidget(colours_);
    row->addWidget(trace_);
    addButton(row, "fit", tr("Fit"), [this] { view_.fit(); });

    connect(query_, &QLineEdit::textChanged, this, &GraphTools::search);
    connect(query_, &QLineEdit::returnPressed, this, [this] {
        goToMatch(QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    });
    connect(colours_, &QComboBox::activated, this, [this] { coloursAreChosen_ = true; });
    connect(colours_, &QComboBox::currentIndexChanged, this, &GraphTools::showColours);
    connect(trace_, &QComboBox::currentIndexChanged, this, &GraphTools::showSelection);

    connect(&navigator, &Navigator::documentChanged, this, &GraphTools::search);
    connect(&navigator, &Navigator::drawingChanged, this, &GraphTools::showDrawing);
    connect(&navigator, &Navigator::selectionChanged, this, &GraphTools::showSelection);
    connect(&navigator.comparer(), &Comparer::timesChanged, this, &GraphTools::showColours);
    connect(&view, &GraphView::picked, &navigator, &Navigator::pick);
    connect(&view, &GraphView::opened, &navigator, &Navigator::open);
    connect(&view, &GraphView::closeWanted, &navigator, &Navigator::close);
    connect(&session, &Session::optimisationChanged, this, &GraphTools::showColours);
    for (const auto signal : {&Session::compiledChanged, &Session::timesChanged}) {
        connect(&session, signal, this, [this] {
            if (!coloursAreChosen_)
                colours_->setCurrentIndex(static_cast<int>(usualColours(session_)));
            showColours();
        });
    }
}

void GraphTools::focusSearch() {
    query_->setFocus();
    query_->selectAll();
}

void GraphTools::colourBy(ColourBy by) {
    coloursAreChosen_ = true;
    colours_->setCurrentIndex(static_cast<int>(by));
}

void GraphTools::showDrawing(std::optional<int> before, std::optional<int> now) {
    if (before && now)
        view_.changeScene(navigator_.drawing().scene, *before, *now);
    else
        view_.setScene(navigator_.drawing().scene);
    if (!(before && now) && navigator_.drawing().isOverview() &&
        navigator_.drawing().folds == navigator_.drawing().outline->initialFolds())
        view_.fit();
    views_[static_cast<std::size_t>(navigator_.view())]->setChecked(true);
    showColours();
    showMatches();
}

void GraphTools::showColours() {
    if (navigator_.comparison() != nullptr && navigator_.drawing().isOverview()) {
        Colouring colouring(navigator_.document(), navigator_.drawing(), navigator_.comparer());
        view_.setNotes(std::move(colouring.notes), std::move(colouring.legend));
        return;
    }
    const std::optional<RunTimes>& times = session_.times();
    Colouring colouring(static_cast<ColourBy>(colours_->currentIndex()), navigator_.document(),
                        navigator_.drawing(), navigator_.compiled(), times ? &*times : nullptr,
                        navigator_.inBody() ? nullptr
                                            : session_.model()->state<ModelOptimisation>().get());
    view_.setNotes(std::move(colouring.notes), std::move(colouring.legend));
}

void GraphTools::showSelection() {
    const std::optional<int> box = navigator_.selectedBox();
    const GraphScene& scene = *navigator_.drawing().scene;
    if (view_.marks().selected != box)
        view_.setSelected(box);
    view_.setTraced(box && trace_->currentIndex() != Nothing
                        ? scene.reach(*scene.find(*box), trace_->currentIndex() == Followers)
                        : std::vector<bool>());

    const auto current = std::ranges::find(matches_, navigator_.selectedNode());
    const auto count = static_cast<int>(matches_.size());
    count_->setText(
        query_->text().trimmed().isEmpty() ? QString()
        : current == matches_.end()
            ? tr("%Ln found", nullptr, count)
            : tr("%1 of %2")
                  .arg(Units::exact(current - matches_.begin() + 1), Units::exact(count)));
    count_->setMinimumWidth(std::max(count_->sizeHint().width(), 1));
}

void GraphTools::search() {
    matches_ = findInGraph(navigator_.document(), query_->text());
    emit found(matches_);
    if (query_->text().trimmed().isEmpty())
        matches_.clear();
    if (view_.scene() == navigator_.drawing().scene.get()) { // Else the drawing is about to change.
        showMatches();
        showSelection();
    }
}

void GraphTools::showMatches() {
    const Drawing& drawing = navigator_.drawing();
    std::vector<bool> boxes(matches_.empty() ? 0 : drawing.scene->nodes.size());
    for (const int id : matches_)
        if (const std::optional<int> box = drawing.boxShowing(id))
            boxes[*drawing.scene->find(*box)] = true;
    view_.setFound(std::move(boxes));
}

void GraphTools::goToMatch(int step) {
    if (matches_.empty())
        return;
    const auto count = std::ssize(matches_);
    const auto current = std::ranges::find(matches_, navigator_.selectedNode()) - matches_.begin();
    navigator_.reveal(
        matches_[current == count && step > 0 ? 0 : (current + step + count) % count]);
}

} // namespace arenascope
