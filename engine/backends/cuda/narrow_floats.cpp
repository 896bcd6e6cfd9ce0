#include "engine/backends/cuda/narrow_floats.h"

#include "engine/passes/partition.h"
#include "engine/passes/widen_halves.h"

#include <map>
#include <set>

namespace arenascope::cuda {
namespace {

class FloatNarrower {
public:
    explicit FloatNarrower(Graph& graph)
        : graph_(graph), leaving_(graph.outputs.begin(), graph.outputs.end()) {
        for (const Node& node : graph.nodes)
            if (node.op.as<MemoryCopy>())
                leaving_.insert(node.input(0));
    }

    void run() {
        for (Node& node : std::exchange(graph_.nodes, {})) {
            if (node.op.as<MemoryCopy>())
                graph_.nodes.push_back(std::move(node));
            else
                addNarrowed(node);
        }
    }

private:
    bool narrows(ValueId value) const {
        return value != kAbsent && graph_.type(value).dtype == DataType::Float32 &&
               graph_.constant(value) == nullptr;
    }

    void addNarrowed(const Node& original) {
        Node node = original;
        for (ValueId& input : node.inputs) {
            if (!narrows(input))
                continue;
            if (!twins_.contains(input))
                appendCast(graph_, input, addTwin(input), original);
            input = twins_.at(input);
        }
        for (ValueId& output : node.outputs)
            output = narrows(output) ? addTwin(output) : output;
        graph_.nodes.push_back(std::move(node));
        for (const ValueId output : original.outputs)
            if (narrows(output) && leaving_.contains(output))
                appendCast(graph_, twins_.at(output), output, original);
    }

    ValueId addTwin(ValueId value) {
        Value twin = graph_.values[value];
        twin.type.dtype = DataType::Float16;
        graph_.values.push_back(std::move(twin));
        return twins_[value] = static_cast<ValueId>(graph_.values.size() - 1);
    }

    Graph& graph_;
    std::set<ValueId> leaving_;
    std::map<ValueId, ValueId> twins_;
};

} // namespace

void narrowFloats(Graph& partition) {
    FloatNarrower(partition).run();
}

} // namespace arenascope::cuda
