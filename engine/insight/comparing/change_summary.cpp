#include "engine/insight/comparing/change_summary.h"

#include "engine/edit/simplify/composites.h"
#include "engine/insight/findings.h"
#include "engine/insight/outline/outline.h"

#include <set>

namespace arenascope {
namespace {

constexpr std::size_t kMostListed = 6;

std::string briefList(std::vector<std::string> names) {
    if (names.size() > kMostListed) {
        names.resize(kMostListed);
        names.emplace_back("…");
    }
    return toText(names);
}

/// One of the two graphs, with the operators that it has written out.
struct ComparedSide {
    explicit ComparedSide(const ConnectedGraph& connected)
        : graph(connected), overview(Outline::byStructure(graph.inspection, graph.connections)) {
        if (graph.inspection.model->format != "onnx" || !graph.inspection.problems.empty())
            return;
        const NodeNames names(graph.inspection.model->graph);
        composites = findComposites(GraphDraft(graph.inspection));
        for (const Composite& composite : composites)
            for (const std::string& name : composite.nodes)
                compositeOf[*names.find(name)] = &composite;
        for (const auto& [id, composite] : compositeOf)
            members[composite].push_back(id);
    }

    const std::string& opOf(SourceId id) const {
        return graph.inspection.model->graph.nodes[id].op;
    }

    /// Null unless the nodes are one whole composite.
    const Composite* asComposite(const std::vector<SourceId>& ids) const {
        const auto found = ids.empty() ? compositeOf.end() : compositeOf.find(ids.front());
        return found != compositeOf.end() && members.at(found->second) == ids ? found->second
                                                                              : nullptr;
    }

    std::string formOf(const std::vector<SourceId>& ids) const {
        if (const Composite* composite = asComposite(ids))
            return composite->op != "Gelu"         ? composite->op
                   : composite->attributes.empty() ? "Gelu (Erf)"
                                                   : "Gelu (Tanh)";
        std::vector<std::string> ops(ids.size());
        std::ranges::transform(ids, ops.begin(), [&](SourceId id) { return opOf(id); });
        return briefList(ops);
    }

    ConnectedGraph graph;
    Outline overview;
    std::vector<Composite> composites;
    std::map<SourceId, const Composite*> compositeOf;
    std::map<const Composite*, std::vector<SourceId>> members;
};

/// Gathers the nodes that went, came or got another operator at one place of the graph.
class ReplacementFinder {
public:
    using Replacement = std::array<std::vector<SourceId>, 2>; ///< Before and after.

    ReplacementFinder(const ComparedSide& first, const ComparedSide& second,
                      const NodeMatching& matching)
        : sides_{&first, &second}, counterparts_{&matching.inSecond, &matching.inFirst} {}

    std::vector<Replacement> find() {
        std::vector<Replacement> found;
        for (const int side : {0, 1})
            for (const SourceId id : sides_[side]->graph.connections.order())
                if (isReplaced(side, id) && !taken_.contains({side, id}))
                    found.push_back(grownFrom(side, id));
        return found;
    }

private:
    bool isReplaced(int side, int id) const {
        if (!sides_[side]->graph.connections.isNode(id) || !sides_[side]->overview.carrierOf(id))
            return false;
        const std::optional<int> other = (*counterparts_[side])[id];
        return !other || sides_[side]->opOf(id) != sides_[1 - side]->opOf(*other);
    }

    Replacement grownFrom(int firstSide, SourceId start) {
        Replacement replacement;
        for (std::vector<std::pair<int, int>> open{{firstSide, start}}; !open.empty();) {
            const auto [side, id] = open.back();
            open.pop_back();
            if (!taken_.emplace(side, id).second)
                continue;
            replacement[side].push_back(id);
            std::ranges::copy(belongingWith(side, id), std::back_inserter(open));
        }
        for (std::vector<SourceId>& ids : replacement)
            std::ranges::sort(ids);
        return replacement;
    }

    std::vector<std::pair<int, int>> belongingWith(int side, SourceId id) const {
        const ComparedSide& own = *sides_[side];
        std::vector<std::pair<int, int>> others;
        const auto addReplacedFeeders = [&](int of, int reader) {
            for (const Connections::Feed& feed : sides_[of]->graph.connections.feedsOf(reader))
                if (isReplaced(of, feed.from))
                    others.emplace_back(of, feed.from);
        };
        if (const std::optional<int> other = (*counterparts_[side])[id])
            others.emplace_back(1 - side, *other);
        if (const auto composite = own.compositeOf.find(id); composite != own.compositeOf.end())
            for (const SourceId member : own.members.at(composite->second))
                others.emplace_back(side, member);
        addReplacedFeeders(side, id);
        for (const int reader : own.graph.connections.readersOf(id)) {
            if (isReplaced(side, reader))
                others.emplace_back(side, reader);
            else if (const std::optional<int> theirs = (*counterparts_[side])[reader])
                addReplacedFeeders(1 - side, *theirs);
        }
        return others;
    }

    std::array<const ComparedSide*, 2> sides_;
    std::array<const Counterparts*, 2> counterparts_;
    std::set<std::pair<int, int>> taken_;
};

Message replacementText(const ComparedSide& first, const ComparedSide& second,
                        std::span<const ReplacementFinder::Replacement> alike) {
    const auto& [before, after] = alike.front();
    const std::string old = first.formOf(before);
    const std::string now = second.formOf(after);
    Message what = before.empty()  ? Message("{} {} added", alike.size(), now)
                   : after.empty() ? Message("{} {} removed", alike.size(), old)
                   : old == now && after.size() > 1
                       ? Message("{} {} became {} nodes each", alike.size(), old, after.size())
                   : old == now ? Message("{} {} of {} nodes became one node each", alike.size(),
                                          old, before.size())
                                : Message("{} {} became {}", alike.size(), old, now);
    if (alike.size() > kMostListed)
        return what;
    const ComparedSide& side = before.empty() ? second : first;
    std::vector<std::string> places;
    for (const auto& replacement : alike) {
        const SourceId id = replacement[before.empty() ? 1 : 0].front();
        const std::string& scope = side.overview.groups()[*side.overview.groupOf(id)].scope;
        places.push_back(scope.empty() ? nameOf(side.graph.inspection, id) : scope);
    }
    what = Message("{}, at {}", what, places);
    return what;
}

Message operatorCounts(const WrittenGraph& first, const WrittenGraph& second) {
    std::map<std::string, int> gains;
    for (const WrittenNode& node : first.nodes)
        --gains[node.op];
    for (const WrittenNode& node : second.nodes)
        ++gains[node.op];
    std::multimap<int, std::string> largestFirst;
    for (const auto& [op, gain] : gains)
        if (gain != 0)
            largestFirst.emplace(-std::abs(gain),
                                 op + (gain > 0 ? " +" : " −") + toText(std::abs(gain)));
    std::vector<std::string> texts(largestFirst.size());
    std::ranges::transform(largestFirst, texts.begin(), [](const auto& one) { return one.second; });
    return texts.empty() ? Message()
                         : Message("{} nodes are now {}: {}", first.nodes.size(),
                                   second.nodes.size(), briefList(texts));
}

/// The nodes that stay in their place, but have other attributes, weights or inputs.
void addAlterations(const ModelDiff& diff, const std::set<SourceId>& replaced, int nodes,
                    std::vector<Message>& lines) {
    std::map<std::string_view, std::vector<const NodeChange*>> alike;
    for (const NodeChange& change : diff.changes)
        if (change.kind() == NodeChange::Kind::Changed && *change.first < nodes &&
            !replaced.contains(*change.first))
            alike[change.details.front().pattern()].push_back(&change);
    for (const auto& [pattern, changes] : alike) {
        const NodeChange& one = *changes.front();
        lines.push_back(changes.size() == 1
                            ? Message("{}: {}", one.name, one.details.front())
                            : Message("{} nodes changed as {} did: {}", changes.size(), one.name,
                                      one.details.front()));
    }
}

} // namespace

std::vector<Message> summarizeChanges(const ConnectedGraph& first, const ConnectedGraph& second,
                                      const ModelDiff& diff) {
    std::vector<Message> lines = diff.notes;
    for (const NodeChange& change : diff.changes)
        if (change.first ? !first.connections.isNode(*change.first)
                         : !second.connections.isNode(*change.second))
            lines.push_back(!change.first ? Message("{} is new", change.name)
                            : !change.second
                                ? Message("{} is gone", change.name)
                                : Message("{}: {}", change.name, change.details.back()));

    const ComparedSide before(first);
    const ComparedSide after(second);
    std::map<std::pair<std::string, std::string>, std::vector<ReplacementFinder::Replacement>>
        kinds;
    std::set<SourceId> replaced;
    for (auto& replacement : ReplacementFinder(before, after, diff.matching).find()) {
        replaced.insert(replacement[0].begin(), replacement[0].end());
        kinds[{before.formOf(replacement[0]), after.formOf(replacement[1])}].push_back(replacement);
    }
    std::multimap<std::size_t, Message, std::greater<>> commonestFirst;
    for (const auto& [forms, alike] : kinds)
        commonestFirst.emplace(alike.size(), replacementText(before, after, alike));
    for (std::size_t listed = 0; const auto& [count, text] : commonestFirst) {
        if (listed++ == kMostListed) {
            lines.push_back(Message("more kinds of replacement: {}", kinds.size() - kMostListed));
            break;
        }
        lines.push_back(text);
    }
    addAlterations(diff, replaced, first.connections.firstInput(), lines);
    if (Message counts =
            operatorCounts(first.inspection.model->graph, second.inspection.model->graph);
        !counts.empty())
        lines.push_back(std::move(counts));
    return lines;
}

} // namespace arenascope
