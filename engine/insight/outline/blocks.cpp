#include "engine/insight/outline/blocks.h"

#include "engine/edit/graph_draft.h"

namespace arenascope {
namespace {

class BlockFinder {
public:
    BlockFinder(const Inspection& inspection, const MainPath& path)
        : inspection_(inspection), path_(path), steps_(path.steps) {}

    std::vector<Part> find() const {
        const auto count = static_cast<int>(steps_.size());
        std::vector<Span> blocks = blocksIn(0, count, Kind::Stretch);
        attachTails(blocks);
        std::vector<Part> parts;
        int done = 0;
        for (const Span& block : blocks) {
            addLayers(done, block.first, parts);
            parts.push_back({branchFor(block), block.first, block.end});
            done = block.end;
        }
        addLayers(done, count, parts);
        return parts;
    }

private:
    using Kind = NodeGroup::Kind;
    struct Span {
        Kind kind;
        int first;
        int end;
    };

    const WrittenNode& nodeAt(int step) const {
        return inspection_.model->graph.nodes[steps_[step].id];
    }

    std::optional<Kind> kindOf(int first, int join) const {
        std::map<Role, int> counts;
        for (int step = first; step < join; ++step)
            counts[steps_[step].role] += steps_[step].isOnTrunk ? 1 : 0;
        const int layers = counts[Role::Convolution] + counts[Role::Dense];
        const int attentions =
            counts[Role::Attention] + (counts[Role::Product] > 0 ? counts[Role::Softmax] : 0);
        const Role role = steps_[join].role;
        if (attentions > 0)
            return attentions == 1 && layers <= 6 ? std::optional(Kind::Attention) : std::nullopt;
        if (role == Role::Sum && layers >= 2 && layers <= 3 && counts[Role::Convolution] == 0)
            return Kind::FeedForward;
        if (role == Role::Sum && layers >= 1 && layers <= 6)
            return Kind::Residual;
        if (role == Role::Gate && layers >= 1 && layers <= 2 && steps_[first].role == Role::Pooling)
            return Kind::SqueezeExcite;
        if (role == Role::Join && layers >= 2 && layers <= 12)
            return Kind::Branches;
        return std::nullopt;
    }

    /// The outermost ones among these steps, which lie in a block of the kind `around`.
    std::vector<Span> blocksIn(int first, int end, Kind around) const {
        std::vector<Span> blocks;
        for (int join = end - 1; join > first; --join) {
            const std::optional<int> fork = path_.forkOf(join);
            const auto kind = fork && *fork + 1 >= first ? kindOf(*fork + 1, join) : std::nullopt;
            if (kind && kind != around) {
                blocks.push_back({*kind, *fork + 1, join + 1});
                join = *fork + 1;
            }
        }
        std::ranges::reverse(blocks);
        return blocks;
    }

    /// What follows most blocks of a kind, such as a Relu, belongs to them.
    void attachTails(std::vector<Span>& blocks) const {
        using Operators = std::vector<std::string_view>;
        std::vector<Operators> tails(blocks.size());
        std::map<Kind, std::map<Operators, int>> votes;
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            const auto next = i + 1 < blocks.size() ? blocks[i + 1].first : std::ssize(steps_);
            for (int step = blocks[i].end; step < next && !hasWeights(steps_[step].role); ++step)
                tails[i].push_back(nodeAt(step).op);
            ++votes[blocks[i].kind][tails[i]];
        }
        std::map<Kind, Operators> usual;
        for (const auto& [kind, counts] : votes)
            usual[kind] =
                std::ranges::max_element(counts, {}, [](auto& one) { return one.second; })->first;
        for (std::size_t i = 0; i < blocks.size(); ++i)
            blocks[i].end += static_cast<int>(
                std::ranges::mismatch(tails[i], usual[blocks[i].kind]).in1 - tails[i].begin());
    }

    void addLayers(int first, int end, std::vector<Part>& parts) const {
        const auto nextLayer = [&](int step) {
            while (step < end && !(hasWeights(steps_[step].role) && steps_[step].isOnTrunk))
                ++step;
            return step;
        };
        while (first < end) {
            const int layer = nextLayer(first);
            const int last = layer < end ? nextLayer(layer + 1) : end;
            Branch branch = branchFor({Kind::Layer, first, last});
            branch.group.name = nodeAt(layer < end ? layer : first).op;
            branch.group.detail = othersBeside(branch.group.name, first, last);
            parts.push_back({std::move(branch), first, last});
            first = last;
        }
    }

    Message othersBeside(const std::string& layer, int first, int end) const {
        constexpr std::size_t kMostNamed = 3;
        std::vector<std::string> others;
        for (int step = first; step < end && others.size() <= kMostNamed; ++step)
            if (const std::string& op = nodeAt(step).op;
                op != layer && std::ranges::count(others, op) == 0)
                others.push_back(others.size() < kMostNamed ? op : "…");
        return others.empty() ? Message() : Message("with {}", others);
    }

    Branch branchFor(const Span& block) const {
        Branches children;
        int done = block.first;
        if (block.kind == Kind::Residual || block.kind == Kind::Branches) {
            for (const Span& inner : blocksIn(block.first, block.end, block.kind)) {
                addNodes(path_.positionOf(done), path_.positionOf(inner.first), children);
                children.push_back(branchFor(inner));
                done = inner.end;
            }
        }
        addNodes(path_.positionOf(done), path_.positionOf(block.end), children);
        return branchOf({.kind = block.kind, .detail = detailOf(block)},
                        shortened(std::move(children)));
    }

    /// A negative axis counts from the last.
    static std::optional<Index> extentOf(std::span<const TensorSummary> tensors, int axis) {
        if (tensors.empty() || !tensors.front().shape)
            return std::nullopt;
        const auto& shape = *tensors.front().shape;
        const Index place = axis < 0 ? std::ssize(shape) + axis : axis;
        return place >= 0 && place < std::ssize(shape) && shape[place] ? shape[place]->constant()
                                                                       : std::nullopt;
    }

    Message detailOf(const Span& block) const {
        std::vector<Index> widths;
        for (int step = block.first; step < block.end; ++step) {
            const NodeSummary& node = inspection_.nodes[steps_[step].id];
            const Role role = steps_[step].role;
            const Index heads = role == Role::Softmax && !node.outputs.empty() &&
                                        node.outputs.front().shape &&
                                        node.outputs.front().shape->size() == 4
                                    ? extentOf(node.outputs, -3).value_or(0)
                                    : attributeOr(nodeAt(step), "num_heads", Index{0});
            if (block.kind == Kind::Attention && heads > 1)
                // NOLINTNEXTLINE(modernize-return-braced-*): the catalogues look for the name.
                return Message("{} heads", heads);
            if (const auto width = extentOf(node.outputs, -1); width && role == Role::Dense)
                widths.push_back(*width);
        }
        return block.kind == Kind::FeedForward && widths.size() >= 2
                   ? Message("{} → {} → {}", widths.back(), widths.front(), widths.back())
                   : Message();
    }

    const Inspection& inspection_;
    const MainPath& path_;
    const std::vector<MainPath::Step>& steps_;
};

} // namespace

std::vector<Part> findBlocks(const Inspection& inspection, const MainPath& path) {
    return BlockFinder(inspection, path).find();
}

} // namespace arenascope
