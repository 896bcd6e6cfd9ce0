#include "engine/passes/grow_in_place.h"

#include "engine/graph/ops/cache.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/reshaping.h"

namespace arenascope {
namespace {

int tokenAxis(const TensorType& type) {
    return type.rank() - 2;
}

class CacheRewriter {
public:
    CacheRewriter(Graph& graph, const CachePorts& cache)
        : graph_(graph), cache_(cache), producers_(graph.values.size()) {
        for (Node& node : graph.nodes)
            for (const ValueId output : node.outputs)
                if (output != kAbsent)
                    producers_[output] = &node;
    }

    Status check(const CachePorts::Pair& pair, const Dim& added) const {
        const Value& past = graph_.values[graph_.inputs[pair.past]];
        const TensorType& first = graph_.type(graph_.inputs[cache_.pairs.front().past]);
        if (past.type.dtype != DataType::Float32)
            return unsupported("{} is {}", past.name, past.type.dtype);
        const Node* grower = producers_[originalOf(graph_.outputs[pair.present])];
        if (grower != nullptr &&
            past.type.shape[tokenAxis(past.type)] == first.shape[tokenAxis(first)] &&
            (cache_.takesSpareRoom
                 ? std::ranges::count(grower->inputs, graph_.inputs[pair.past]) == 1
                 : appends(*grower, graph_.inputs[pair.past], added)))
            return {};
        return unsupported("the new tokens are not simply joined to {}", past.name);
    }

    void rewrite(Index capacity) {
        std::vector<Node> nodes;
        std::multimap<const Node*, Node> slicesAfter;
        for (const auto& [pastIndex, presentIndex] : cache_.pairs) {
            const ValueId past = graph_.inputs[pastIndex];
            const ValueId present = originalOf(graph_.outputs[presentIndex]);
            TensorType roomy = graph_.type(past);
            const Dim cached = std::exchange(roomy.shape[tokenAxis(roomy)], capacity);
            const ValueId before = graph_.addValue(graph_.values[past].name, roomy);
            const ValueId after = graph_.addValue(graph_.values[present].name, roomy);
            graph_.inputs[pastIndex] = before;
            graph_.outputs[presentIndex] = after;

            Node& grower = *producers_[present];
            if (cache_.takesSpareRoom) {
                std::ranges::replace(grower.inputs, past, before);
            } else {
                grower.op = ops::AppendToCache{cached};
                grower.inputs.front() = before;
            }
            std::ranges::replace(grower.outputs, present, after);
            nodes.push_back(filledPart(before, past));
            slicesAfter.emplace(&grower, filledPart(after, present));
        }
        for (Node& node : graph_.nodes) {
            nodes.push_back(std::move(node));
            for (auto [slice, end] = slicesAfter.equal_range(&node); slice != end; ++slice)
                nodes.push_back(std::move(slice->second));
        }
        graph_.nodes = std::move(nodes);
    }

private:
    /// Looks through copies. PyTorch starts a cache by joining the past to an empty tensor.
    ValueId originalOf(ValueId value) const {
        for (const Node* node = producers_[value]; node != nullptr; node = producers_[value]) {
            std::vector<ValueId> parts = node->inputs;
            std::erase_if(parts, [&](ValueId part) {
                return part == kAbsent ||
                       (graph_.constant(part) && graph_.type(part).elements() == 0);
            });
            if (parts.size() != 1 || !(node->op.as<ops::Identity>() || node->op.as<ops::Concat>()))
                break;
            value = parts.front();
        }
        return value;
    }

    bool appends(const Node& node, ValueId past, const Dim& added) const {
        const auto* concat = node.op.as<ops::Concat>();
        const TensorType& type = graph_.type(past);
        return concat != nullptr && node.inputs.size() == 2 && originalOf(node.input(0)) == past &&
               wrapAxis(concat->axis, type.rank()) == tokenAxis(type) &&
               graph_.type(node.input(1)).shape[tokenAxis(type)] == added;
    }

    /// A Slice takes its extents from the type of `part`.
    Node filledPart(ValueId buffer, ValueId part) {
        const std::string name = graph_.values[part].name;
        const auto number = [&](Index value) {
            return graph_.addConstant(name, Constant(Tensor::vector<Index>({value})));
        };
        return {name,
                ops::Slice{},
                {buffer, number(0), number(0), number(tokenAxis(graph_.type(part)))},
                {part}};
    }

    Graph& graph_;
    const CachePorts& cache_;
    std::vector<Node*> producers_; ///< By ValueId.
};

} // namespace

Status growInPlace(Graph& graph, const CachePorts& cache, const Dim& added, Index capacity) {
    CacheRewriter rewriter(graph, cache);
    for (const CachePorts::Pair& pair : cache.pairs)
        TRY(rewriter.check(pair, added));
    rewriter.rewrite(capacity);
    return {};
}

} // namespace arenascope
