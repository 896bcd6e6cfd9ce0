#pragma once

#include "app/gui/graph/comparer.h"
#include "app/gui/session/focus.h"

namespace arenascope {

/// Which graph the page shows, in which drawing, and what is selected in it. It keeps that
/// selection and the Focus in step. Drawings are laid out in the background.
class Navigator : public QObject {
    Q_OBJECT

public:
    enum class View { Overview, Written, Optimised };

    Navigator(Session& session, Focus& focus, QObject* parent);

    /// Until it has, nothing else may be asked of it.
    bool hasGraph() const { return !levels_.empty(); }
    /// The model's, or that of the body that was entered.
    const Document& document() const { return *levels_.back().document; }
    const std::shared_ptr<const Document>& sharedDocument() const {
        return levels_.back().document;
    }
    const Drawing& drawing() const { return other_ ? *other_ : *levels_.back().drawing; }
    bool inBody() const { return levels_.size() > 1; }
    /// "model.onnx › If_3: then_branch".
    QString path() const;
    /// Null inside a body, whose nodes have no steps of their own.
    const Compiled* compiled() const { return inBody() ? nullptr : session_.compiled().get(); }

    /// An id in the drawing.
    std::optional<int> selectedBox() const { return box_; }
    /// An id in the document's Connections. It may have no box in this drawing.
    std::optional<int> selectedNode() const { return node_; }
    void pick(std::optional<int> id);
    /// Selects an id of this document, and unfolds what hides it.
    void reveal(int id);
    /// The same for an id of the model itself, from inside a body too.
    void revealInModel(int id);

    View view() const;
    /// While models are compared, `Written` shows both graphs as one.
    void setView(View view);
    Comparer& comparer() const { return *comparer_; }
    /// Null inside a body.
    const Comparison* comparison() const {
        return inBody() ? nullptr : comparer_->comparison().get();
    }

    /// Unfolds or folds a group, or enters a node's first body.
    void open(int id);
    void enter(SourceId node, const std::string& body);
    /// The group that `close` would fold.
    std::optional<int> groupAroundSelection() const;
    /// Folds that group, or else does what `leave` does.
    void close();
    /// Ends a comparison, or goes back out of a body.
    void leave();
    void foldAll(bool folded);

signals:
    /// With `before` and `now`, the ids of two boxes that are to stay in one place.
    void drawingChanged(std::optional<int> before, std::optional<int> now);
    void documentChanged();
    void selectionChanged();
    void failed(const QString& message);

private:
    struct Level {
        std::shared_ptr<const Document> document;
        std::shared_ptr<const Drawing> drawing;
        QString title;
        std::optional<SourceId> caller;       ///< In the level before.
        std::shared_ptr<const Drawing> aside; ///< Of the other Outline, as it was left.
    };
    using Draw = std::function<DrawingResult(const DrawingContext&)>;

    void start();
    void draw(const QString& description, Draw draw, std::optional<int> group = {});
    const Outline& outline() const { return *levels_.back().drawing->outline; }
    void refold(const Outline& outline, Folds folds, std::optional<int> group = {});
    void followComparison();
    void drawSteps();
    void show(std::shared_ptr<const Drawing> next, std::optional<int> group = {});
    void showLevel(std::optional<int> node);
    void select(std::optional<int> node, std::optional<int> box);
    void followFocus();

    Session& session_;
    Focus& focus_;
    Comparer* comparer_;
    Job drawing_;
    std::vector<Level> levels_;
    std::shared_ptr<const Drawing> other_; ///< The steps or a comparison, in place of the level's.
    bool optimised_ = false;
    bool drawsOther_ = false; ///< The last request was for `other_`.
    std::optional<int> node_;
    std::optional<int> box_;
    std::optional<int> focused_; ///< What the Focus last had.
    bool leadsFocus_ = false;
};

} // namespace arenascope
