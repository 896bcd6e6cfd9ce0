#include "app/gui/session/messages.h"
#include "app/gui/session/sketch.h"
#include "widgets/text.h"

#include <QRegularExpression>

#include <numeric>
#include <ranges>

namespace arenascope {
namespace {

/// Draws an Outline: a box for each folded group and each node outside those, and a frame round
/// each group that is open.
class FoldedSketch {
public:
    FoldedSketch(const DrawingContext& context, const Outline& outline, Folds folds)
        : document_(context.document), connections_(document_.connections), outline_(outline),
          sketch_(context, DrawnBox::Kind::Group), drawing_(sketch_.drawing) {
        drawing_.outline = &outline;
        drawing_.folds = std::move(folds);
    }

    DrawingResult draw() && {
        const bool isOverview = outline_.isOverview();
        // A graph with nothing folded has no need to show what could be.
        if (isOverview || std::ranges::count(drawing_.folds, true) > 0)
            openFrames();
        addPorts(connections_.firstInput(), connections_.firstOutput());
        for (const SourceId id : outline_.order())
            if (!drawing_.shownBy[id])
                addNode(id);
        addPorts(connections_.firstOutput(), connections_.count());
        closeFrames();
        isOverview ? connectData() : sketch_.connectAll();
        return std::move(sketch_).layOut(isOverview ? GraphScene::Lines::Beside
                                                    : GraphScene::Lines::Brief);
    }

private:
    void openFrames() {
        for (int index = 0; const NodeGroup& group : outline_.groups()) {
            if (!drawing_.folds[index] && (!group.parent || frames_.contains(*group.parent))) {
                frames_[index] = static_cast<int>(sketch_.frames.size());
                sketch_.frames.push_back(
                    {drawing_.idOf(index), BoxText::groupTitle(group), translated(group.remark),
                     showsOneBlock(index),
                     group.parent ? std::optional(frames_.at(*group.parent)) : std::nullopt});
            }
            ++index;
        }
    }

    void closeFrames() {
        const auto isShown = [&](SourceId id) { return drawing_.shownBy[id].has_value(); };
        for (const auto& [group, place] : frames_) {
            const std::span<const SourceId> nodes = outline_.nodesOf(group);
            const auto positionOfFirst = [&](const auto& ids) {
                const auto found = std::ranges::find_if(ids, isShown);
                return found == ids.end() ? 0 : sketch_.positionOf(*drawing_.shownBy[*found]);
            };
            sketch_.frames[place].first = positionOfFirst(nodes);
            sketch_.frames[place].last = positionOfFirst(std::views::reverse(nodes));
        }
    }

    void putInFrame(int box, std::optional<int> group) {
        if (group && frames_.contains(*group))
            sketch_.frames[frames_.at(*group)].members.push_back(sketch_.positionOf(box));
    }

    bool showsOneBlock(int stack) const {
        return outline_.groups()[stack].showsOneBlock &&
               std::ranges::all_of(outline_.childrenOf(stack),
                                   [&](int block) { return drawing_.folds[block]; });
    }

    void addNode(SourceId id) {
        const std::optional<int> group = outline_.foldHiding(id, drawing_.folds);
        const std::optional<int> parent = group ? outline_.groups()[*group].parent : std::nullopt;
        if (parent && showsOneBlock(*parent))
            addOneBlockOf(*parent);
        else if (group)
            addGroup(*group, parent);
        else if (!outline_.hides(id))
            putInFrame(sketch_.addWritten(id).id, outline_.groupOf(id));
    }

    void addGroup(int group, std::optional<int> frame) {
        const int box = drawing_.idOf(group);
        for (const SourceId id : drawing_.nodesOfGroup(group))
            drawing_.shownBy[id] = box;
        sketch_.add(box, BoxText::ofGroup(document_, drawing_, group));
        putInFrame(box, frame);
    }

    void addOneBlockOf(int stack) {
        const std::vector<int> blocks = outline_.childrenOf(stack);
        const std::vector<int> shown = outline_.childrenOf(blocks.front());
        for (const int block : blocks) {
            for (std::size_t place = 0; const int group : outline_.childrenOf(block)) {
                Drawing::Alike& alike = drawing_.stacked[shown[place++]];
                alike.groups.push_back(group);
                std::ranges::copy(outline_.nodesOf(group), std::back_inserter(alike.nodes));
            }
        }
        for (const int group : shown)
            addGroup(group, stack);
    }

    /// In an overview, those whose names differ only in numbers share a box, or else all do.
    void addPorts(int first, int end) {
        constexpr int kMostBoxes = 3;
        static const QRegularExpression kFromNumber("[._]?\\d.*");
        const bool areMany = outline_.isOverview() && end - first > kMostBoxes;
        std::map<QString, std::vector<int>> alike;
        for (int id = first; id < end; ++id)
            if (areMany)
                alike[document_.nameOf(id).remove(kFromNumber)].push_back(id);
            else
                sketch_.addWritten(id);
        if (alike.size() > kMostBoxes) {
            alike = {{QString(), std::vector<int>(end - first)}};
            std::iota(alike[QString()].begin(), alike[QString()].end(), first);
        }
        for (const auto& [name, ids] : alike) {
            sketch_.add(ids.front(), ids.size() == 1 ? BoxText::ofWritten(document_, ids.front())
                                                     : BoxText::ofPorts(document_, ids, name));
            for (const int id : ids)
                drawing_.shownBy[id] = ids.front();
        }
    }

    /// An edge passes through what is hidden, and says so if it is quantised on the way.
    void connectData() {
        for (const int id : everyId(connections_)) {
            for (const auto& [from, tensor] : connections_.feedsOf(id)) {
                const std::optional<int> source = outline_.carrierOf(from);
                if (!source || outline_.hides(id))
                    continue;
                const int upper = *drawing_.shownBy[*source];
                const int lower = *drawing_.shownBy[id];
                const bool goesToNextBlock = drawing_.stacked.contains(drawing_.box(upper).index) &&
                                             upper >= drawing_.idOf(0) &&
                                             sketch_.positionOf(lower) < sketch_.positionOf(upper);
                if (upper != lower && !goesToNextBlock)
                    sketch_.connect(upper, lower,
                                    joinParts({BoxText::shape(document_.inspection, *tensor),
                                               codesBetween(*source, from)}));
            }
        }
    }

    QString codesBetween(int source, int last) const {
        for (int id = last; id != source; id = connections_.feedsOf(id).front().from)
            if (const DataType type = connections_.feedsOf(id).front().tensor->dtype;
                type == DataType::Int8 || type == DataType::UInt8)
                return qt(toText(type));
        return {};
    }

    const Document& document_;
    const Connections& connections_;
    const Outline& outline_;
    Sketch sketch_;
    Drawing& drawing_;
    std::map<int, int> frames_; ///< Their places, by group.
};

} // namespace

DrawingResult drawFolded(const DrawingContext& context, const Outline& outline, Folds folds) {
    return FoldedSketch(context, outline, std::move(folds)).draw();
}

} // namespace arenascope
