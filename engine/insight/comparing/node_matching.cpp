#include "engine/insight/comparing/node_matching.h"

#include <bit>
#include <cctype>
#include <deque>
#include <numeric>
#include <ranges>

namespace arenascope {
namespace {

using Key = std::uint64_t;
using Keys = std::vector<Key>; ///< By id; 0 takes no part.

Key mixed(Key seed, Key more) {
    const Key product = (std::rotl(seed, 23) ^ more) * 0x9E3779B97F4A7C15ULL;
    return (product ^ (product >> 32)) | 1;
}

Key mixed(Key seed, std::string_view text) {
    return mixed(seed, std::hash<std::string_view>()(text));
}

/// "Conv_12" and "node_conv2d_3" only count nodes, so an insertion gives them to others.
bool isCounted(const WrittenNode& node) {
    std::string letters;
    for (const unsigned char c : node.name)
        if (std::isalpha(c) != 0)
            letters += static_cast<char>(std::tolower(c));
    const auto isOp = [&](unsigned char a, unsigned char b) { return a == std::tolower(b); };
    constexpr std::size_t kLongestPrefix = 3; // As in "p2o.Conv.12".
    return node.name.starts_with("node_") || letters.empty() ||
           (letters.size() <= node.op.size() + kLongestPrefix &&
            !std::ranges::search(letters, node.op, isOp).empty());
}

/// What can be said of each node of one graph, from the most telling to the least.
struct Fingerprints {
    explicit Fingerprints(const ConnectedGraph& graph)
        : name(graph.connections.count()), kind(name), own(name), above(name), whole(name) {
        const Connections& connections = graph.connections;
        for (int id = connections.firstInput(); id < connections.count(); ++id) {
            const bool isInput = id < connections.firstOutput();
            const int index = id - (isInput ? connections.firstInput() : connections.firstOutput());
            kind[id] = mixed(0, isInput ? "input" : "output");
            name[id] =
                mixed(kind[id],
                      (isInput ? graph.inspection.inputs : graph.inspection.outputs)[index].name);
            own[id] = above[id] = mixed(kind[id], index);
        }
        for (const SourceId id : connections.order()) {
            describe(id, graph.inspection.model->graph.nodes[id], graph.inspection.nodes[id]);
            above[id] = own[id];
            for (const Connections::Feed& feed : connections.feedsOf(id))
                if (!connections.isWeight(feed.from))
                    above[id] = mixed(above[id], above[feed.from]);
        }
        below = own;
        for (const SourceId id : std::views::reverse(connections.order())) {
            Key readers = 0; // A sum, since their order means nothing.
            for (const int reader : connections.readersOf(id))
                readers += below[reader];
            below[id] = mixed(own[id], readers);
            whole[id] = mixed(above[id], below[id]);
        }
    }

    void describe(SourceId id, const WrittenNode& node, const NodeSummary& summary) {
        own[id] = kind[id] = mixed(mixed(0, node.domain), node.op);
        name[id] = isCounted(node) ? 0 : mixed(0, node.name);
        for (const auto& [attribute, value] : node.attributes)
            own[id] = mixed(mixed(own[id], attribute), attributeText(value));
        for (const TensorSummary& input : summary.inputs)
            if (input.constant)
                own[id] = mixed(own[id], input.shapeText());
    }

    Keys name;
    Keys kind;  ///< The operator.
    Keys own;   ///< The operator, its attributes and its weights' shapes.
    Keys above; ///< Those of all that feeds it too.
    Keys below;
    Keys whole;
};

class Matcher {
public:
    Matcher(const ConnectedGraph& first, const ConnectedGraph& second)
        : first_(first.connections), second_(second.connections), ours_(first), theirs_(second),
          matching_{Counterparts(first_.count()), Counterparts(second_.count())} {}

    NodeMatching match() && {
        const std::vector<int> all = idsOf(first_);
        const std::vector<int> others = idsOf(second_);
        pairBy(&Fingerprints::name, all, others, Among::Unique);
        pairBy(&Fingerprints::whole, all, others, Among::Any);
        pairBy(&Fingerprints::above, all, others, Among::Unique);
        pairBy(&Fingerprints::below, all, others, Among::Unique);
        spread();
        pairBy(&Fingerprints::own, all, others, Among::Unique);
        spread();
        for (const int id : all)
            pairReplacements(id);
        return std::move(matching_);
    }

private:
    enum class Among { Unique, Any };

    static std::vector<int> idsOf(const Connections& connections) {
        std::vector<int> ids(connections.count() - connections.firstInput());
        std::iota(ids.begin(), ids.end(), connections.firstInput());
        ids.insert(ids.end(), connections.order().begin(), connections.order().end());
        return ids;
    }

    static std::vector<int> feedersOf(const Connections& connections, int id) {
        std::vector<int> ids;
        for (const Connections::Feed& feed : connections.feedsOf(id))
            if (!connections.isWeight(feed.from))
                ids.push_back(feed.from);
        return ids;
    }

    void pair(int ours, int theirs) {
        if (matching_.inSecond[ours] || matching_.inFirst[theirs])
            return;
        matching_.inSecond[ours] = theirs;
        matching_.inFirst[theirs] = ours;
        fresh_.push_back(ours);
    }

    /// Pairs those that are still single and have the same key, in their order.
    void pairBy(Keys Fingerprints::* keys, std::span<const int> ours, std::span<const int> theirs,
                Among among) {
        std::map<Key, std::array<std::vector<int>, 2>> alike;
        for (const int id : ours)
            if (!matching_.inSecond[id] && (ours_.*keys)[id] != 0)
                alike[(ours_.*keys)[id]][0].push_back(id);
        for (const int id : theirs)
            if (!matching_.inFirst[id] && (theirs_.*keys)[id] != 0)
                alike[(theirs_.*keys)[id]][1].push_back(id);
        for (const auto& [key, sides] : alike)
            if (among == Among::Any || (sides[0].size() == 1 && sides[1].size() == 1))
                for (std::size_t i = 0; i < std::min(sides[0].size(), sides[1].size()); ++i)
                    pair(sides[0][i], sides[1][i]);
    }

    /// The neighbours of a pair are likely to be pairs.
    void spread() {
        for (; !fresh_.empty(); fresh_.pop_front()) {
            const int ours = fresh_.front();
            const int theirs = *matching_.inSecond[ours];
            for (const auto keys : {&Fingerprints::own, &Fingerprints::kind}) {
                pairBy(keys, feedersOf(first_, ours), feedersOf(second_, theirs), Among::Any);
                pairBy(keys, first_.readersOf(ours), second_.readersOf(theirs), Among::Any);
            }
        }
    }

    /// Two single nodes between the same neighbours are one, whose operator was changed.
    void pairReplacements(int reader) {
        if (!matching_.inSecond[reader])
            return;
        const std::vector<int> ours = feedersOf(first_, reader);
        const std::vector<int> theirs = feedersOf(second_, *matching_.inSecond[reader]);
        for (std::size_t i = 0; i < std::min(ours.size(), theirs.size()); ++i)
            if (!matching_.inSecond[ours[i]] && !matching_.inFirst[theirs[i]] &&
                first_.isNode(ours[i]) && second_.isNode(theirs[i]) &&
                std::ranges::equal(feedersOf(first_, ours[i]), feedersOf(second_, theirs[i]),
                                   [&](int a, int b) { return matching_.inSecond[a] == b; }))
                pair(ours[i], theirs[i]);
    }

    const Connections& first_;
    const Connections& second_;
    Fingerprints ours_;
    Fingerprints theirs_;
    NodeMatching matching_;
    std::deque<int> fresh_; ///< Pairs whose neighbours have not been looked at, by our id.
};

} // namespace

NodeMatching matchNodes(const ConnectedGraph& first, const ConnectedGraph& second) {
    return Matcher(first, second).match();
}

} // namespace arenascope
