#include "app/gui/graph/navigator.h"

#include "app/gui/session/messages.h"
#include "engine/insight/bodies.h"

#include <QApplication>
#include <QFileInfo>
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
    : QObject(parent), session_(session), focus_(focus), drawing_(session.workers().loader, this) {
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
    connect(&focus, &Focus::selectionChanged, this, &Navigator::followFocus);
}

void Navigator::start() {
    const std::shared_ptr<const Document>& document = session_.sharedDocument();
    const auto left = session_.model()->state<LeftDrawings>();
    levels_ = {{document, left->folded ? left->folded : document->drawing, document->name()}};
    focused_ = focus_.node();
    optimised_ = optimised_ && !left->compared;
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
            focus_.selectNodes(document().outline.nodesOf(box.index));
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
    if (!other_ && !awaitsOther && document().outline.foldHiding(id, drawing().folds))
        refold(document().outline.revealing(id, drawing().folds));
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
    const std::optional<int> node = group ? document().outline.nodesOf(*group).front() : node_;
    const std::optional<int> before = node ? drawing().boxShowing(*node) : std::nullopt;
    if (next->others == DrawnBox::Kind::Group) {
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

void Navigator::refold(Folds folds, std::optional<int> group) {
    draw(
        tr("Laying out the graph"),
        [folds = std::move(folds)](const DrawingContext& context) {
            return drawAsWritten(context, folds);
        },
        group);
    drawsOther_ = false;
}

void Navigator::setOptimised(bool optimised) {
    optimised_ = optimised;
    if (optimised) {
        session_.compileIfWaiting();
        drawSteps();
    } else if (node_) {
        refold(document().outline.revealing(*node_, levels_.back().drawing->folds));
    } else {
        drawing_.cancel();
        show(levels_.back().drawing);
    }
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

void Navigator::compareWith(const QString& source) {
    optimised_ = false;
    levels_.resize(1);
    showLevel(focus_.node());
    draw(tr("Comparing with %1").arg(QFileInfo(source).fileName()),
         [path = source.toStdString(),
          cut = session_.model()->outputs](const DrawingContext& context) -> DrawingResult {
             const Document& ours = context.document;
             const std::shared_ptr<const Model> model =
                 TRY(modelFor({.source = path, .outputs = cut}, {}));
             const bool sizesFit = resolveInputShapes(*model, ours.shapes).has_value();
             const auto theirs =
                 TRY(inFile(path, Document::describe(model, sizesFit ? ours.shapes : ShapeChoices(),
                                                     context.font, context.stop)));
             ModelDiff diff =
                 TRY(diffModels({ours.inspection, ours.connections},
                                {theirs->inspection, theirs->connections}, context.stop));
             return drawChanges(
                 context, std::make_shared<const Comparison>(Comparison{theirs, std::move(diff)}));
         });
}

void Navigator::open(int id) {
    const DrawnBox box = drawing().box(id);
    if (box.kind == DrawnBox::Kind::Group) {
        Folds folds = drawing().folds;
        folds[box.index] = false;
        optimised_ = false;
        refold(std::move(folds), box.index);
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
    return box.kind == DrawnBox::Kind::Group ? document().outline.groups()[box.index].parent
                                             : document().outline.groupOf(box.index);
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
    refold(std::move(folds), group);
}

void Navigator::leave() {
    if (drawing().comparison) {
        setOptimised(false);
    } else if (inBody()) {
        const std::optional<SourceId> caller = levels_.back().caller;
        levels_.pop_back();
        showLevel(caller);
    }
}

void Navigator::foldAll(bool folded) {
    optimised_ = false;
    refold(Folds(document().outline.groups().size(), folded));
}

} // namespace arenascope
