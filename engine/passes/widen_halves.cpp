#include "engine/passes/widen_halves.h"

#include "engine/graph/ops/unary.h"
#include "engine/passes/partition.h"

namespace arenascope {
namespace {

/// Gives each half value a float32 twin, and converts between the two only where a node reads the
/// one that was not computed.
class HalfWidener {
public:
    explicit HalfWidener(Graph& graph)
        : graph_(graph), twins_(graph.values.size(), kAbsent), onlyWide_(graph.values.size()),
          isOutput_(graph.values.size()) {
        for (const ValueId output : graph.outputs)
            isOutput_[output] = true;
    }

    void run() {
        for (Node& node : std::exchange(graph_.nodes, {})) {
            if (isWidened(graph_, node)) {
                addWidened(node);
                continue;
            }
            for (const ValueId input : node.inputs)
                provideNarrow(input, node);
            graph_.nodes.push_back(std::move(node));
        }
    }

private:
    bool holdsHalves(ValueId value) const {
        return value != kAbsent && isHalf(graph_.type(value).dtype);
    }

    void addWidened(const Node& original) {
        Node node = original;
        for (ValueId& input : node.inputs)
            if (holdsHalves(input))
                input = provideWide(input, original);
        for (ValueId& output : node.outputs) {
            if (!holdsHalves(output))
                continue;
            onlyWide_[output] = true;
            output = addTwin(output);
        }
        graph_.nodes.push_back(std::move(node));
        for (const ValueId output : original.outputs)
            if (output != kAbsent && isOutput_[output])
                provideNarrow(output, original);
    }

    ValueId addTwin(ValueId value) {
        graph_.values.push_back(widened(graph_.values[value]));
        return twins_[value] = static_cast<ValueId>(graph_.values.size() - 1);
    }

    ValueId provideWide(ValueId value, const Node& reader) {
        if (twins_[value] == kAbsent && graph_.constant(addTwin(value)) == nullptr)
            appendCast(graph_, value, twins_[value], reader);
        return twins_[value];
    }

    void provideNarrow(ValueId value, const Node& reader) {
        if (value == kAbsent || !onlyWide_[value])
            return;
        onlyWide_[value] = false;
        appendCast(graph_, twins_[value], value, reader);
    }

    Graph& graph_;
    std::vector<ValueId> twins_;
    std::vector<bool> onlyWide_;
    std::vector<bool> isOutput_;
};

} // namespace

void appendCast(Graph& graph, ValueId from, ValueId to, const Node& served) {
    const DataType type = graph.type(to).dtype;
    graph.nodes.push_back({graph.values[from].name + ":" + toText(type),
                           ops::Cast{type},
                           {from},
                           {to},
                           served.sources});
}

bool isWidened(const Graph& graph, const Node& node) {
    // These name their types themselves, in an attribute or in a body.
    constexpr auto kExempt = std::to_array<std::string_view>({"BitCast", "Cast", "If", "Loop"});
    return std::ranges::any_of(node.inputs,
                               [&](ValueId input) {
                                   return input != kAbsent && isHalf(graph.type(input).dtype);
                               }) &&
           std::ranges::count(kExempt, node.op.name()) == 0 &&
           node.op.as<MemoryCopy>() == nullptr; // Nothing converts on the host's side of it.
}

Value widened(Value value) {
    if (!isHalf(value.type.dtype))
        return value;
    value.type.dtype = DataType::Float32;
    if (value.constant)
        value.constant = Constant(DataType::Float32, value.constant->shape(),
                                  [halves = *value.constant]() -> Result<Tensor> {
                                      return Tensor::convert(TRY(halves.read()), DataType::Float32);
                                  });
    return value;
}

void widenHalves(Graph& graph) {
    HalfWidener(graph).run();
}

} // namespace arenascope
