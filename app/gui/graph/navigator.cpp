#include "app/gui/graph/navigator.h"

#include "app/gui/session/messages.h"
#include "engine/insight/bodies.h"

#include <QApplication>
#include <QScopedValueRollback>

namespace arenascope {
namespace {

/// The model's graph as the user has left it. Null until then.
struct LeftDrawings : ModelState {
    std::shared_ptr<const Drawing> folded;
    std::shared_ptr<const Drawing> compared;
};

} // namespace

Navigator::Navigator(Session& session, Focus& focus, QObject* parent)
    : QObject(parent), session_(session), focus_(focus), comparer_(new Comparer(session, this)),
      drawing_(session.workers().loader, this) {
    connect(&session, &Session::documentAboutToChange, this, [this] {
        drawing_.cancel();
        if (session_.document() == nullptr)
            return;
        const auto left = session_.model()->state<LeftDrawings>();
        left->folded = levels_.front().drawing;
        left->compared = other_ && other_->comparison ? other_ : nullptr;
    });
    connect(&session, &Session::shapesChanged, this,
            [this] { *session_.model()->state<LeftDrawings>() = {}; });
    connect(&session, &Session::workspaceChanged, this, [this] {
        if (session_.document() == nullptr)
            other_.reset(); // It may hold the closed model's Program.
    });
    connect(&session, &Session::documentChanged, this, &Navigator::start);
    connect(&session, &Session::compiledChanged, this, [this] {
        if (optimised_)
            drawSteps();
    });
    connect(comparer_, &Comparer::changed, this, &Navigator::followComparison);
    connect(&focus, &Focus::selectionChanged, this, &Navigator::followFocus);
}

void Navigator::start() {
    const std::shared_ptr<const Document>& document = session_.sharedDocument();
    const auto left = session_.model()->state<LeftDrawings>();
    levels_ = {{document, left->folded ? left->folded : document->drawing, document->name()}};
    focused_ = focus_.node();
    optimised_ = optimised_ && !comparer_->comparison();
    showLevel(focused_);
    if (left->compared)
        show(left->compared);
    if (optimised_)
        session_.compileIfWaiting();
}

void Navigator::showLevel(std::optional<int> node) {
    drawing_.cancel();
    other_.reset();
    node_.reset();
    box_.reset();
    emit documentChanged();
    emit drawingChanged({}, {});
    select(node, node ? drawing().boxShowing(*node) : std::nullopt);
}

QString Navigator::path() const {
    QStringList titles;
    for (const Level& level : levels_)
        titles << level.title;
    return titles.join(" › ");
}

void Navigator::select(std::optional<int> node, std::optional<int> box) {
    node_ = node;
    box_ = box;
    emit selectionChanged();
}

void Navigator::pick(std::optional<int> id) {
    const DrawnBox box = id ? drawing().box(*id) : DrawnBox();
    std::optional<int> node = box.kind == DrawnBox::Kind::Written ? id : std::nullopt;
    if (!inBody()) {
        const QScopedValueRollback leads(leadsFocus_, true);
        if (box.kind == DrawnBox::Kind::Group)
            focus_.selectNodes(drawing().nodesOfGroup(box.index));
        else if (box.kind == DrawnBox::Kind::Step && focus_.shown() == drawing().compiled.get())
            focus_.selectStep(box.index);
        else if (box.kind == DrawnBox::Kind::Step)
            focus_.selectNode(drawing().compiled->ownerOf(box.index));
        else
            focus_.selectNode(node);
        node = focused_ = focus_.node();
    }
    select(node, id);
}

void Navigator::followFocus() {
    // It speaks again of the same node whenever the arena changes.
    if (leadsFocus_ || levels_.empty() || levels_.front().document != session_.sharedDocument() ||
        std::exchange(focused_, focus_.node()) == focus_.node())
        return;
    if (focused_)
        revealInModel(*focused_);
    else if (!inBody())
        select({}, {});
}

void Navigator::reveal(int id) {
    if (!inBody() && focus_.node() != id) {
        const QScopedValueRollback leads(leadsFocus_, true);
        focus_.selectNode(focused_ = id);
    }
    select(id, drawing().boxShowing(id));
    const bool awaitsOther = drawing_.running() && drawsOther_;
    if (other_ || awaitsOther || document().connections.isWeight(id))
        return;
    if (outline().hides(id))
        setView(View::Written);
    else if (outline().foldHiding(id, drawing().folds))
        refold(outline(), outline().revealing(id, drawing().folds));
}

void Navigator::revealInModel(int id) {
    if (inBody()) {
        levels_.resize(1);
        showLevel({});
    }
    reveal(id);
}

void Navigator::draw(const QString& description, Draw draw, std::optional<int> group) {
    drawsOther_ = true;
    drawing_.start(
        description,
        [document = levels_.back().document, font = QApplication::font(), draw = std::move(draw)](
            const JobContext& context) { return draw({*document, font, context.stop()}); },
        [this, group](const DrawingResult& drawn) {
            if (drawn)
                show(*drawn, group);
            else
                emit failed(translated(drawn.error()));
        });
}

/// `group` has just been folded or unfolded, and the selection goes to it or into it.
void Navigator::show(std::shared_ptr<const Drawing> next, std::optional<int> group) {
    std::optional<int> node = node_;
    if (group)
        node = *std::ranges::find_if(next->outline->nodesOf(*group),
                                     [&](SourceId id) { return !next->outline->hides(id); });
    // An overview that is turned to starts whole.
    const bool isNewOverview = next->isOverview() && !drawing().isOverview();
    const std::optional<int> before =
        node && !isNewOverview ? drawing().boxShowing(*node) : std::nullopt;
    if (next->outline != nullptr) {
        if (next->outline != &outline())
            levels_.back().aside = levels_.back().drawing;
        levels_.back().drawing = std::move(next);
        other_.reset();
    } else {
        other_ = std::move(next);
    }
    const std::optional<int> now = node ? drawing().boxShowing(*node) : std::nullopt;
    box_.reset();
    emit drawingChanged(before, now);
    if (group || (now && drawing().box(*now).kind == DrawnBox::Kind::Group))
        pick(now);
    else
        select(node_, now);
}

void Navigator::refold(const Outline& outline, Folds folds, std::optional<int> group) {
    draw(
        tr("Laying out the graph"),
        [&outline, folds = std::move(folds)](const DrawingContext& context) {
            return drawFolded(context, outline, folds);
        },
        group);
    drawsOther_ = false;
}

Navigator::View Navigator::view() const {
    return optimised_ ? View::Optimised : drawing().isOverview() ? View::Overview : View::Written;
}

void Navigator::setView(View view) {
    optimised_ = view == View::Optimised;
    if (optimised_) {
        session_.compileIfWaiting();
        drawSteps();
        return;
    }
    if (view == View::Written && comparison() != nullptr) {
        draw(tr("Laying out the graph"),
             [compared = comparer_->comparison()](const DrawingContext& context) {
                 return drawChanges(context, compared);
             });
        return;
    }
    const Outline& wanted = view == View::Overview ? document().overview : document().outline;
    const Level& level = levels_.back();
    const auto left = &wanted == &outline() ? level.drawing : level.aside;
    Folds folds = left ? left->folds : wanted.initialFolds();
    if (node_ && view == View::Written)
        folds = wanted.revealing(*node_, std::move(folds));
    drawing_.cancel();
    left && left->folds == folds ? show(left) : refold(wanted, std::move(folds));
}

void Navigator::followComparison() {
    optimised_ = false;
    levels_.resize(1);
    if (comparison() != nullptr) { // Its summary is what the panel shows with nothing selected.
        focus_.selectNode(focused_ = std::nullopt);
        if (document().drawing->isOverview())
            levels_.back() = {sharedDocument(), document().drawing, levels_.back().title};
    }
    showLevel(focus_.node());
    if (comparison() != nullptr && !outline().isOverview())
        setView(View::Written);
}

void Navigator::drawSteps() {
    if (inBody()) {
        const std::optional<SourceId> caller = levels_[1].caller;
        levels_.resize(1);
        showLevel(caller);
    }
    if (const std::shared_ptr<const Compiled>& compiled = session_.compiled()) {
        draw(tr("Laying out the steps"), [compiled](const DrawingContext& context) {
            return arenascope::drawSteps(context, compiled);
        });
    } else { // Until there are steps again.
        drawing_.cancel();
        show(levels_.back().drawing);
    }
}

void Navigator::open(int id) {
    const DrawnBox box = drawing().box(id);
    if (box.kind == DrawnBox::Kind::Group) {
        Folds folds = drawing().folds;
        const bool isFrame = !drawing().scene->find(id);
        for (std::optional<int> group = box.index; group; group = outline().groups()[*group].parent)
            folds[*group] = false;
        folds[box.index] = isFrame;
        optimised_ = false;
        refold(outline(), std::move(folds), box.index);
    } else if (box.kind == DrawnBox::Kind::Written && document().connections.isNode(id)) {
        const Model& model = document().model();
        if (const auto bodies = bodyNames(model, model.graph.nodes[id]); !bodies.empty())
            enter(id, bodies.front());
    }
}

void Navigator::enter(SourceId node, const std::string& body) {
    const QString title = qt(document().model().graph.nodes[node].name) + ": " + qt(body);
    drawing_.start(
        tr("Laying out %1").arg(title),
        [around = levels_.back().document, node, body,
         font = QApplication::font()](const JobContext& context) {
            return Document::describe(bodyOf(around->inspection, around->connections, node, body),
                                      {}, font, context.stop());
        },
        [this, node, title](const Result<std::shared_ptr<const Document>>& inner) {
            if (!inner) {
                emit failed(translated(inner.error()));
                return;
            }
            optimised_ = false;
            levels_.push_back({*inner, (*inner)->drawing, title, node});
            showLevel({});
        });
}

std::optional<int> Navigator::groupAroundSelection() const {
    if (other_ || !box_)
        return std::nullopt;
    const DrawnBox box = drawing().box(*box_);
    if (box.kind != DrawnBox::Kind::Group)
        return outline().groupOf(box.index);
    const std::optional<int> parent = outline().groups()[box.index].parent;
    return drawing().stacked.contains(box.index) ? outline().groups()[*parent].parent : parent;
}

void Navigator::close() {
    const std::optional<int> group = groupAroundSelection();
    if (!group) {
        leave();
        return;
    }
    Folds folds = drawing().folds;
    folds[*group] = true;
    optimised_ = false;
    refold(outline(), std::move(folds), group);
}

void Navigator::leave() {
    if (comparison() != nullptr) {
        comparer_->stop();
    } else if (inBody()) {
        const std::optional<SourceId> caller = levels_.back().caller;
        levels_.pop_back();
        showLevel(caller);
    }
}

void Navigator::foldAll(bool folded) {
    optimised_ = false;
    refold(outline(), Folds(outline().groups().size(), folded));
}

} // namespace arenascope
