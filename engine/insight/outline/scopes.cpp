#include "engine/insight/outline/group_tree.h"
#include "engine/insight/outline/repeats.h"
#include "engine/load/format_table.h"

#include <numeric>

namespace arenascope {
namespace {

constexpr int kSmallestScope = 3;
constexpr int kDeepestScope = 16;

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

} // namespace

GroupTree groupByScopes(const Model& model, const Connections& connections) {
    const std::span<const SourceId> order = connections.order();
    return {{order.begin(), order.end()},
            TreeBuilder(model, connections).build(0, static_cast<int>(order.size()), 0, 0)};
}

} // namespace arenascope
