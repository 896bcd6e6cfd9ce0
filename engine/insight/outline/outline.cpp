#include "engine/insight/outline/outline.h"

#include "engine/insight/outline/group_tree.h"

namespace arenascope {
namespace {

constexpr int kLargestUnfolded = 500;
constexpr int kLeastBoxesAtFirst = 10;

void flatten(const Branches& branches, std::optional<int> parent, std::vector<NodeGroup>& groups) {
    for (const Branch& branch : branches) {
        if (branch.children.empty())
            continue;
        groups.emplace_back(branch.group).parent = parent;
        flatten(branch.children, static_cast<int>(groups.size()) - 1, groups);
    }
}

} // namespace

// NOLINTBEGIN(modernize-return-braced-init-list): the catalogues look for the name.
Message NodeGroup::title() const {
    switch (kind) {
    case Kind::Scope:
    case Kind::Layer: return Message("{}", name);
    case Kind::Block: return Message("Block {}", number);
    case Kind::Attention: return Message("Attention");
    case Kind::FeedForward: return Message("Feed-forward");
    case Kind::Residual: return Message("Residual block");
    case Kind::SqueezeExcite: return Message("Squeeze and excite");
    case Kind::Branches: return Message("Parallel branches");
    case Kind::Stem: return Message("Stem");
    case Kind::Stage: return Message("Stage {}", number);
    case Kind::Head: return Message("Head");
    case Kind::Repeats:
        return Message("{} × {}", repeated.empty() ? Message("Block") : repeated, number);
    case Kind::Stretch: break;
    }
    return Message("Nodes {} to {}", begin + 1, end);
}
// NOLINTEND(modernize-return-braced-init-list)

Outline Outline::byScopes(const Inspection& inspection, const Connections& connections) {
    return {inspection, groupByScopes(*inspection.model, connections)};
}

Outline Outline::byStructure(const Inspection& inspection, const Connections& connections) {
    Carriers carriers = carriersOf(inspection, connections);
    Outline outline(inspection, groupByStructure(inspection, connections, carriers));
    outline.carriers_ = std::move(carriers);
    return outline;
}

Outline::Outline(const Inspection& inspection, GroupTree tree)
    : order_(std::move(tree.order)), innermost_(inspection.nodes.size()) {
    flatten(tree.branches, {}, groups_);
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
    return std::span(order_).subspan(groups_[group].begin, groups_[group].size());
}

std::vector<int> Outline::childrenOf(int group) const {
    std::vector<int> children;
    for (int index = group + 1;
         index < std::ssize(groups_) && groups_[index].begin < groups_[group].end; ++index)
        if (groups_[index].parent == group)
            children.push_back(index);
    return children;
}

std::vector<int> Outline::blocks() const {
    using enum NodeGroup::Kind;
    std::vector<int> blocks;
    for (int index = 0, covered = 0; const NodeGroup& group : groups_) {
        if (group.begin >= covered &&
            std::ranges::count(std::array{Repeats, Stretch, Stem, Stage, Head}, group.kind) == 0) {
            blocks.push_back(index);
            covered = group.end;
        }
        ++index;
    }
    return blocks;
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
    if (isOverview()) {
        Folds folds;
        for (const NodeGroup& group : groups_)
            folds.push_back(group.parent || !group.showsOneBlock);
        return folds;
    }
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
