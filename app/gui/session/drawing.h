#pragma once

#include "app/gui/session/compiled.h"
#include "engine/insight/comparing/model_diff.h"
#include "engine/insight/outline/outline.h"
#include "widgets/graph_scene.h"

namespace arenascope {

struct Document;

/// What a box of a drawing stands for.
struct DrawnBox {
    enum class Kind {
        Written, ///< A node, an input or an output, by its id in the Connections.
        Group,   ///< Of the Outline.
        Step,    ///< Of the Program.
        Added,   ///< By its place among the comparison's changes.
    };

    Kind kind = Kind::Written;
    int index = 0;
};

struct Comparison {
    std::shared_ptr<const Document> other;
    ModelDiff diff;
    std::vector<Message> summary;
};

/// One way to draw a Document. Immutable.
///
/// A Written box has its own id in the scene. The ids of a drawing's other boxes follow those.
struct Drawing {
    DrawnBox box(int id) const;
    /// The box that shows this id of the Connections. Null for a weight, and for a node that no
    /// step does the work of.
    std::optional<int> boxShowing(int id) const { return shownBy[id]; }
    bool isOverview() const { return outline != nullptr && outline->isOverview(); }
    /// Those that a group's box stands for: in a stack, of every block.
    std::span<const SourceId> nodesOfGroup(int group) const;
    int idOf(int index) const { return static_cast<int>(shownBy.size()) + index; }

    std::shared_ptr<const GraphScene> scene;
    std::vector<std::optional<int>> shownBy;
    DrawnBox::Kind others = DrawnBox::Kind::Group;
    // Each is set for its own kind of drawing alone.
    const Outline* outline = nullptr; ///< One of the Document's.
    Folds folds;
    /// For a group that is shown for its like in every block of a stack.
    struct Alike {
        std::vector<int> groups;
        std::vector<SourceId> nodes;
    };
    std::map<int, Alike> stacked;
    std::shared_ptr<const Compiled> compiled;
    std::shared_ptr<const Comparison> comparison;
};

using DrawingResult = Result<std::shared_ptr<const Drawing>>;

struct DrawingContext {
    const Document& document;
    QFont font;
    std::stop_token stop;
};

DrawingResult drawFolded(const DrawingContext& context, const Outline& outline, Folds folds);
/// For a file: nothing is folded or hidden, and each node has its name.
DrawingResult drawEveryNode(const DrawingContext& context);
DrawingResult drawSteps(const DrawingContext& context, std::shared_ptr<const Compiled> compiled);
/// Both graphs as one, with what was added, removed and changed marked.
DrawingResult drawChanges(const DrawingContext& context,
                          std::shared_ptr<const Comparison> comparison);

} // namespace arenascope
