#include "engine/insight/outline.h"

#include "engine/insight/repeats.h"
#include "engine/load/format_table.h"

#include <numeric>

namespace arenascope {
namespace {

constexpr int kLargestUnfolded = 500;
constexpr int kLeastBoxesAtFirst = 10;
constexpr int kSmallestScope = 3;
constexpr int kDeepestScope = 16;
constexpr std::size_t kMostChildren = 100;

/// A group, or a single node if it has no children.
struct Branch {
    NodeGroup group;
    std::vector<Branch> children;
};
using Branches = std::vector<Branch>;

Branch branchOf(NodeGroup group, Branches children) {
    group.begin = children.front().group.begin;
    group.end = children.back().group.end;
    return {std::move(group), std::move(children)};
}

/// Gathers neighbours until no more than kMostChildren are left.
Branches shortened(Branches branches) {
    while (branches.size() > kMostChildren) {
        const auto most = std::min<std::ptrdiff_t>(
            kMostChildren, ceilDivide(std::ssize(branches), kMostChildren / 4));
        Branches stretches;
        for (auto first = branches.begin(); first != branches.end();) {
            const auto last = first + std::min(most, branches.end() - first);
            Branches part(std::make_move_iterator(first), std::make_move_iterator(last));
            stretches.push_back(part.size() == 1
                                    ? std::move(part.front())
                                    : branchOf({NodeGroup::Kind::Stretch}, std::move(part)));
            first = last;
        }
        branches = std::move(stretches);
    }
    return branches;
}

class TreeBuilder {
public:
    TreeBuilder(const Model& model, const Connections& connections)
        : nodes_(model.graph.nodes), order_(connections.order()), separator_(separatorIn(model)),
          crossings_(crossingsOf(connections)) {
        std::unordered_map<std::string_view, int> numbers;
        for (const SourceId id : order_)
            operators_.push_back(numbers.try_emplace(nodes_[id].op, numbers.size()).first->second);
    }

    /// The names from `begin` to `end` share their first `known` characters.
    Branches build(int begin, int end, std::size_t known, int depth) const {
        Branches branches;
        int loose = begin;
        for (int at = begin; at < end && depth < kDeepestScope;) {
            const std::string_view scope = scopeAt(at, known);
            int next = at + 1;
            while (next < end && !scope.empty() && scopeAt(next, known) == scope)
                ++next;
            if (next - at >= kSmallestScope) {
                Branches inner = build(at, next, known + scope.size(), depth + 1);
                if (next - at == end - begin) // A scope that all are in says nothing.
                    return inner;
                addUnscoped(loose, at, branches);
                const std::string& name = nodes_[order_[at]].name;
                branches.push_back(
                    branchOf({NodeGroup::Kind::Scope, name.substr(0, known + scope.size() - 1)},
                             std::move(inner)));
                loose = next;
            }
            at = next;
        }
        addUnscoped(loose, end, branches);
        return shortened(std::move(branches));
    }

private:
    static std::optional<char> separatorIn(const Model& model) {
        const auto format = formatOf(model);
        for (const char separator : format->scopeSeparators)
            if (2 * std::ranges::count_if(model.graph.nodes,
                                          [&](const WrittenNode& node) {
                                              return node.name.find(separator, 1) !=
                                                     std::string::npos;
                                          }) >
                std::ssize(model.graph.nodes))
                return separator;
        return std::nullopt;
    }

    /// For each position, how many nodes before it are read at it or later.
    static std::vector<int> crossingsOf(const Connections& connections) {
        const std::span<const SourceId> order = connections.order();
        std::vector<int> positions(connections.count(), static_cast<int>(order.size()));
        for (int at = 0; at < std::ssize(order); ++at)
            positions[order[at]] = at;
        std::vector<int> changes(order.size() + 2);
        for (int at = 0; at < std::ssize(order); ++at) {
            int last = at;
            for (const int reader : connections.readersOf(order[at]))
                last = std::max(last, positions[reader]);
            ++changes[at + 1];
            --changes[last + 1];
        }
        std::partial_sum(changes.begin(), changes.end(), changes.begin());
        return changes;
    }

    /// The next part of a name, with its separator. Empty if only the node's own part is left.
    std::string_view scopeAt(int position, std::size_t known) const {
        const WrittenNode& node = nodes_[order_[position]];
        const std::string_view rest = std::string_view(node.name).substr(known);
        const std::size_t length = separator_ ? rest.find(*separator_, 1) : std::string_view::npos;
        return length == std::string_view::npos || rest.substr(0, length) == node.op
                   ? std::string_view()
                   : rest.substr(0, length + 1);
    }

    static void addNodes(int begin, int end, Branches& branches) {
        for (int at = begin; at < end; ++at)
            branches.push_back({{.begin = at, .end = at + 1}});
    }

    void addUnscoped(int begin, int end, Branches& branches) const {
        int done = begin;
        for (const Repeat& repeat : findRepeats(std::span(operators_).subspan(begin, end - begin),
                                                std::span(crossings_).subspan(begin))) {
            addNodes(done, begin + repeat.begin, branches);
            done = begin + repeat.begin;
            Branches blocks;
            for (int block = 1; block <= repeat.count; ++block, done += repeat.period) {
                Branches nodes;
                addNodes(done, done + repeat.period, nodes);
                blocks.push_back(
                    branchOf({.kind = NodeGroup::Kind::Block, .number = block}, std::move(nodes)));
            }
            branches.push_back(branchOf({.kind = NodeGroup::Kind::Repeats, .number = repeat.count},
                                        shortened(std::move(blocks))));
        }
        addNodes(done, end, branches);
    }

    const std::vector<WrittenNode>& nodes_;
    std::span<const SourceId> order_;
    std::optional<char> separator_;
    std::vector<int> crossings_;
    std::vector<int> operators_;
};

void flatten(const Branches& branches, std::optional<int> parent, std::vector<NodeGroup>& groups) {
    for (const Branch& branch : branches) {
        if (branch.children.empty())
            continue;
        groups.emplace_back(branch.group).parent = parent;
        flatten(branch.children, static_cast<int>(groups.size()) - 1, groups);
    }
}

} // namespace

Outline::Outline(const Inspection& inspection, const Connections& connections)
    : order_(connections.order()), innermost_(inspection.nodes.size()) {
    const auto count = static_cast<int>(order_.size());
    flatten(TreeBuilder(*inspection.model, connections).build(0, count, 0, 0), {}, groups_);
    for (int index = 0; index < std::ssize(groups_); ++index) {
        Dim parameters;
        std::optional<Dim> macs = 0;
        for (const SourceId id : nodesOf(index)) {
            const NodeSummary& node = inspection.nodes[id];
            innermost_[id] = index;
            parameters = parameters + node.parameters;
            macs = macs && node.macs ? std::optional(*macs + *node.macs) : std::nullopt;
        }
        groups_[index].parameters = parameters.constant().value_or(INT64_MAX);
        groups_[index].macs = macs ? macs->constant() : std::nullopt;
    }
}

std::span<const SourceId> Outline::nodesOf(int group) const {
    return order_.subspan(groups_[group].begin, groups_[group].size());
}

std::optional<int> Outline::groupOf(int id) const {
    return id < std::ssize(innermost_) ? innermost_[id] : std::nullopt;
}

std::optional<int> Outline::foldHiding(int id, const Folds& folds) const {
    std::optional<int> outermost;
    for (std::optional<int> group = groupOf(id); group; group = groups_[*group].parent)
        if (folds[*group])
            outermost = group;
    return outermost;
}

Folds Outline::initialFolds() const {
    Folds folds(groups_.size(), std::ssize(order_) > kLargestUnfolded);
    while (std::ssize(order_) > kLargestUnfolded) {
        auto boxes = static_cast<int>(order_.size());
        std::optional<int> largest;
        for (int index = 0; index < std::ssize(groups_); ++index) {
            const NodeGroup& group = groups_[index];
            if (!folds[index] || (group.parent && folds[*group.parent]))
                continue;
            boxes -= group.size() - 1;
            if (!largest || group.size() > groups_[*largest].size())
                largest = index;
        }
        // One box that holds most of the graph shows nothing of it.
        if (!largest ||
            (boxes >= kLeastBoxesAtFirst && 2 * groups_[*largest].size() <= std::ssize(order_)))
            break;
        folds[*largest] = false;
    }
    return folds;
}

Folds Outline::revealing(int id, Folds folds) const {
    for (std::optional<int> group = groupOf(id); group; group = groups_[*group].parent)
        folds[*group] = false;
    return folds;
}

} // namespace arenascope
