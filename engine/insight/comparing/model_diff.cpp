#include "engine/insight/comparing/model_diff.h"

#include "engine/insight/bodies.h"

#include <charconv>
#include <cmath>
#include <set>

namespace arenascope {
namespace {

/// What the bodies of one comparison share.
struct Descent {
    /// A function can call itself, and many times over.
    static constexpr int kDeepest = 32;
    static constexpr Index kMostNodes = 200'000;

    std::stop_token stop;
    int depth = 0;
    Index nodes = 0;
};

Result<ModelDiff> diffWithin(const ConnectedGraph& first, const ConnectedGraph& second,
                             Descent& descent);

std::string typeText(const TensorSummary& tensor) {
    return toText(tensor.dtype) + ' ' + tensor.shapeText();
}

/// Null if they have the same elements.
Result<std::optional<WeightDistance>> distanceBetween(const std::string& name, const Constant& a,
                                                      const Constant& b) {
    const Tensor ours = TRY(a.read());
    const Tensor theirs = TRY(b.read());
    if (std::ranges::equal(std::span(ours.raw(), ours.bytes()),
                           std::span(theirs.raw(), theirs.bytes())))
        return std::nullopt;
    WeightDistance distance{name, relativeError(theirs, ours)};
    for (Index i = 0; i < ours.elements(); ++i)
        distance.largest =
            std::max(distance.largest, std::abs(theirs.numberAt(i) - ours.numberAt(i)));
    return distance;
}

/// `attributeText` cuts long lists short and rounds numbers.
Result<bool> areEqual(const Attribute& a, const Attribute& b) {
    if (a.index() != b.index())
        return false;
    return std::visit(
        [&]<class T>(const T& ours) -> Result<bool> {
            const T& theirs = std::get<T>(b);
            if constexpr (std::is_same_v<T, Constant>)
                return ours.type() == theirs.type() && ours.shape() == theirs.shape() &&
                       !TRY(distanceBetween("", ours, theirs));
            else if constexpr (std::is_same_v<T, std::shared_ptr<const WrittenGraph>>)
                return true; // Bodies are compared as graphs.
            else if constexpr (std::equality_comparable<T>)
                return ours == theirs;
            else
                return attributeText(a) == attributeText(b);
        },
        a);
}

class Differ {
public:
    Differ(const ConnectedGraph& first, const ConnectedGraph& second, Descent& descent)
        : first_(first), second_(second), descent_(descent), diff_{matchNodes(first, second)} {}

    Result<ModelDiff> diff() && {
        for (const int id : inOrder(first_.connections)) {
            if (descent_.stop.stop_requested())
                return cancelled();
            NodeChange change = titled(first_, id);
            change.first = id;
            change.second = diff_.matching.inSecond[id];
            if (change.second)
                TRY(first_.connections.isNode(id) ? compareNodes(change) : comparePorts(change));
            if (!change.second || !change.details.empty())
                diff_.changes.push_back(std::move(change));
            else
                diff_.unchanged += first_.connections.isNode(id);
        }
        for (const int id : inOrder(second_.connections))
            if (!diff_.matching.inFirst[id])
                diff_.changes.emplace_back(titled(second_, id)).second = id;
        compareFiles(*first_.inspection.model, *second_.inspection.model);
        return std::move(diff_);
    }

private:
    static std::vector<int> inOrder(const Connections& connections) {
        std::vector<int> ids;
        for (int id = connections.firstInput(); id < connections.firstOutput(); ++id)
            ids.push_back(id);
        ids.insert(ids.end(), connections.order().begin(), connections.order().end());
        for (int id = connections.firstOutput(); id < connections.count(); ++id)
            ids.push_back(id);
        return ids;
    }

    static const TensorSummary& portOf(const ConnectedGraph& graph, int id) {
        const int output = id - graph.connections.firstOutput();
        return output >= 0 ? graph.inspection.outputs[output]
                           : graph.inspection.inputs[id - graph.connections.firstInput()];
    }

    static NodeChange titled(const ConnectedGraph& graph, int id) {
        if (!graph.connections.isNode(id))
            return {.name = portOf(graph, id).name,
                    .op = id < graph.connections.firstOutput() ? "input" : "output"};
        const WrittenNode& node = graph.inspection.model->graph.nodes[id];
        return {.name = node.name, .op = node.op};
    }

    Status comparePorts(NodeChange& change) const {
        const TensorSummary& ours = portOf(first_, *change.first);
        const TensorSummary& theirs = portOf(second_, *change.second);
        if (ours.name != theirs.name && descent_.depth == 0) // Callers go by it, unlike a node's.
            change.details.push_back(Message("it is now named {}", theirs.name));
        if (descent_.depth > 0 && change.op == "input") // What a body is given is told of outside.
            return {};
        compareFeeds(change);
        if (isHeld(first_, ours) && isHeld(second_, theirs))
            return compareWeight(ours, theirs, change);
        if (descent_.depth == 0 && typeText(ours) != typeText(theirs))
            change.details.push_back(Message("{} is now {}", typeText(ours), typeText(theirs)));
        if (descent_.depth > 0 &&
            *change.first - first_.connections.firstOutput() !=
                *change.second - second_.connections.firstOutput()) // A body's go by position.
            change.details.push_back(Message("it has another place among the outputs"));
        return {};
    }

    Status compareNodes(NodeChange& change) {
        const WrittenNode& ours = first_.inspection.model->graph.nodes[*change.first];
        const WrittenNode& theirs = second_.inspection.model->graph.nodes[*change.second];
        diff_.renamed += ours.name != theirs.name;
        if (ours.op != theirs.op || ours.domain != theirs.domain)
            change.details.push_back(Message("{} is now {}", qualifiedName(ours.domain, ours.op),
                                             qualifiedName(theirs.domain, theirs.op)));
        if (ours.opset != theirs.opset)
            change.details.push_back(Message("its function now has another opset"));
        TRY(compareAttributes(ours.attributes, theirs.attributes, change));
        compareFeeds(change);
        TRY(compareWeights(change));
        return compareBodies(ours, theirs, change);
    }

    static Status compareAttributes(const Attributes& ours, const Attributes& theirs,
                                    NodeChange& change) {
        for (const auto& [name, value] : ours) {
            const auto other = theirs.find(name);
            if (other == theirs.end())
                change.details.push_back(Message("{} is no longer set", name));
            else if (!TRY(areEqual(value, other->second)))
                change.details.push_back(Message("{}: {} is now {}", name, attributeText(value),
                                                 attributeText(other->second)));
        }
        for (const auto& [name, value] : theirs)
            if (!ours.contains(name))
                change.details.push_back(
                    Message("{} is now set, to {}", name, attributeText(value)));
        return {};
    }

    /// An input that now comes from an added node, or came from a removed one, is told of there.
    void compareFeeds(NodeChange& change) const {
        const auto computed = [](const Connections& connections, int id) {
            std::vector<Connections::Feed> feeds;
            std::ranges::copy_if(
                connections.feedsOf(id), std::back_inserter(feeds),
                [&](const auto& feed) { return !connections.isWeight(feed.from); });
            return feeds;
        };
        const auto ours = computed(first_.connections, *change.first);
        const auto theirs = computed(second_.connections, *change.second);
        if (ours.size() != theirs.size()) {
            change.details.push_back(
                Message("it read {} tensors, and now reads {}", ours.size(), theirs.size()));
            return;
        }
        for (std::size_t i = 0; i < ours.size(); ++i) {
            const std::optional<int> counterpart = diff_.matching.inSecond[ours[i].from];
            if (counterpart && diff_.matching.inFirst[theirs[i].from] &&
                (counterpart != theirs[i].from ||
                 slotOf(first_, ours[i]) != slotOf(second_, theirs[i])))
                change.details.push_back(Message("it reads {} in place of {}",
                                                 theirs[i].tensor->name, ours[i].tensor->name));
        }
    }

    /// Which of its node's outputs a tensor is.
    static std::ptrdiff_t slotOf(const ConnectedGraph& graph, const Connections::Feed& feed) {
        return graph.connections.isNode(feed.from)
                   ? feed.tensor - graph.inspection.nodes[feed.from].outputs.data()
                   : 0;
    }

    /// Whether the file holds it. A node that computes a constant is compared by itself.
    static bool isHeld(const ConnectedGraph& graph, const TensorSummary& tensor) {
        const auto source = graph.connections.sourceOf(tensor.name);
        return tensor.constant && (!source || graph.connections.isWeight(source->from));
    }

    static std::vector<const TensorSummary*> weightsOf(const ConnectedGraph& graph, SourceId node) {
        std::vector<const TensorSummary*> weights;
        for (const TensorSummary& input : graph.inspection.nodes[node].inputs)
            if (isHeld(graph, input))
                weights.push_back(&input);
        return weights;
    }

    /// Which operands are weights, counted from 1.
    static std::vector<Index> weightSlotsOf(const ConnectedGraph& graph, SourceId node) {
        std::set<std::string_view> names;
        for (const TensorSummary* weight : weightsOf(graph, node))
            names.insert(weight->name);
        std::vector<Index> slots;
        for (Index slot = 1; const auto& name : graph.inspection.model->graph.nodes[node].inputs) {
            if (names.contains(name))
                slots.push_back(slot);
            ++slot;
        }
        return slots;
    }

    Status compareWeights(NodeChange& change) const {
        const auto ours = weightsOf(first_, *change.first);
        const auto theirs = weightsOf(second_, *change.second);
        if (ours.size() != theirs.size())
            change.details.push_back(
                Message("its count of weights was {}, and is now {}", ours.size(), theirs.size()));
        else if (weightSlotsOf(first_, *change.first) != weightSlotsOf(second_, *change.second))
            change.details.push_back(Message("its weights have other places among its inputs"));
        for (std::size_t i = 0; i < std::min(ours.size(), theirs.size()); ++i)
            TRY(compareWeight(*ours[i], *theirs[i], change));
        return {};
    }

    static Status compareWeight(const TensorSummary& a, const TensorSummary& b,
                                NodeChange& change) {
        if (typeText(a) != typeText(b))
            change.details.push_back(Message("{}: {} is now {}", a.name, typeText(a), typeText(b)));
        if (a.elements.has_value() != b.elements.has_value())
            change.details.push_back(Message("only one model has the values of {}", a.name));
        if (!a.elements || !b.elements || a.elements->shape() != b.elements->shape())
            return {};
        if (const auto distance = TRY(distanceBetween(a.name, *a.elements, *b.elements))) {
            change.details.push_back(
                Message("weight {}: relative distance {}, largest difference {}", a.name,
                        roundedText(distance->relative), roundedText(distance->largest)));
            change.weights.push_back(*distance);
        }
        return {};
    }

    static std::string roundedText(double number) {
        std::array<char, 32> text{};
        return {text.data(),
                std::to_chars(text.begin(), text.end(), number, std::chars_format::general, 3).ptr};
    }

    Status compareBodies(const WrittenNode& ours, const WrittenNode& theirs,
                         NodeChange& change) const {
        const std::vector<std::string> others = bodyNames(*second_.inspection.model, theirs);
        for (const std::string& name : bodyNames(*first_.inspection.model, ours)) {
            if (std::ranges::count(others, name) == 0)
                continue;
            if (descent_.depth == Descent::kDeepest || descent_.nodes > Descent::kMostNodes)
                return overLimit("the bodies of {} are too deep or too many to compare", ours.name);
            const Inspection a =
                TRY(inspect(bodyOf(first_.inspection, first_.connections, *change.first, name)));
            const Inspection b =
                TRY(inspect(bodyOf(second_.inspection, second_.connections, *change.second, name)));
            // Each body copies the model's functions, which costs as their nodes do.
            descent_.nodes += std::ssize(a.nodes) + std::ssize(a.model->functions) + 1;
            ++descent_.depth;
            const ModelDiff inner =
                TRY(diffWithin({a, Connections(a)}, {b, Connections(b)}, descent_));
            --descent_.depth;
            const auto count = std::ranges::count_if(
                inner.changes, [](const NodeChange& inside) { return inside.op != "input"; });
            if (count > 0)
                change.details.push_back(
                    Message("the nodes of {} differ: {} of them", name, count));
        }
        return {};
    }

    /// Calls `note(key, before, after)` for each entry that differs. A missing one is "-".
    template <class Map>
    void compareEntries(const Map& ours, const Map& theirs, const auto& note) {
        Map all = ours;
        all.insert(theirs.begin(), theirs.end());
        for (const auto& entry : all) {
            const auto text = [&](const Map& map) {
                const auto found = map.find(entry.first);
                return found == map.end() ? "-" : toText(found->second);
            };
            if (text(ours) != text(theirs))
                diff_.notes.push_back(note(entry.first, text(ours), text(theirs)));
        }
    }

    /// A recipe or a list of classes would bury the other notes.
    static Message metadataNote(const std::string& key, const std::string& before,
                                const std::string& after) {
        constexpr std::size_t kLongestQuoted = 60;
        const bool isShort = std::max(before.size(), after.size()) <= kLongestQuoted;
        return isShort         ? Message("the metadata {}: {} is now {}", key, before, after)
               : before == "-" ? Message("the metadata {} is new", key)
               : after == "-"  ? Message("the metadata {} is gone", key)
                               : Message("the metadata {} has changed", key);
    }

    void compareFiles(const Model& ours, const Model& theirs) {
        if (ours.format != theirs.format)
            diff_.notes.push_back(Message("the formats are {} and {}, whose operators have other "
                                          "names; export one to compare their nodes",
                                          ours.format, theirs.format));
        compareEntries(
            ours.opsets, theirs.opsets,
            [](const std::string& domain, const std::string& before, const std::string& after) {
                return Message("the opset of {}: {} is now {}", domain.empty() ? "ai.onnx" : domain,
                               before, after);
            });
        compareEntries(ours.metadata, theirs.metadata, metadataNote);
    }

    const ConnectedGraph& first_;
    const ConnectedGraph& second_;
    Descent& descent_;
    ModelDiff diff_;
};

Result<ModelDiff> diffWithin(const ConnectedGraph& first, const ConnectedGraph& second,
                             Descent& descent) {
    return Differ(first, second, descent).diff();
}

} // namespace

int ModelDiff::count(NodeChange::Kind kind) const {
    return static_cast<int>(std::ranges::count(changes, kind, &NodeChange::kind));
}

Result<ModelDiff> diffModels(const ConnectedGraph& first, const ConnectedGraph& second,
                             const std::stop_token& stop) {
    Descent descent{stop};
    return diffWithin(first, second, descent);
}

} // namespace arenascope
