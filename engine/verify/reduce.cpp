#include "engine/verify/reduce.h"

#include "engine/core/stop_scope.h"
#include "engine/edit/cut_model.h"
#include "engine/graph/node_order.h"
#include "engine/load/inspection.h"
#include "engine/verify/verify.h"

#include <cmath>
#include <set>
#include <unordered_map>

namespace arenascope {
namespace {

using FaultCheck = std::function<bool(const Probe& part)>;

class Reducer {
public:
    Reducer(const Probe& whole, const Inspection& upToFault)
        : whole_(whole), model_(*upToFault.model), known_(whole.inputs) {
        for (SourceId id = 0; const NodeSummary& node : upToFault.nodes) {
            for (const TensorSummary& output : node.outputs)
                if (!output.constant) // A weight stays one, with the nodes that prepare it.
                    makers_.emplace(output.name, id);
            ++id;
        }
        if (const auto last = makers_.find(model_.graph.outputs.front().name);
            last != makers_.end())
            nearestFirst_.push_back(last->second);
        std::set<SourceId> seen(nearestFirst_.begin(), nearestFirst_.end());
        for (std::size_t next = 0; next < nearestFirst_.size(); ++next)
            for (const std::string& name : tensorsRead(model_.graph.nodes[nearestFirst_[next]]))
                if (makers_.contains(name) && seen.insert(makers_.at(name)).second)
                    nearestFirst_.push_back(makers_.at(name));
    }

    Result<Probe> run(const FaultCheck& showsFault) {
        // A fault may lie in what several nodes are fused into, so one may not be enough.
        std::vector<SourceId> kept;
        Result<Probe> part = cancelled();
        do {
            if (kept.size() == nearestFirst_.size())
                return invalid("no part of the model shows the fault by itself");
            const std::size_t count =
                std::clamp<std::size_t>(2 * kept.size(), 1, nearestFirst_.size());
            kept.assign(nearestFirst_.data(), nearestFirst_.data() + count);
            part = TRY(partOf(kept));
        } while (!showsFault(*part));
        for (std::size_t place = kept.size(); place-- > 1;) {
            std::vector<SourceId> fewer = kept;
            std::erase(fewer, kept[place]);
            if (Probe smaller = TRY(partOf(fewer)); showsFault(smaller)) {
                part = std::move(smaller);
                kept = std::move(fewer);
            }
        }
        return part;
    }

private:
    Result<Probe> partOf(std::span<const SourceId> nodes) {
        if (StopScope::stopRequested())
            return cancelled();
        std::vector<DeclaredTensor> inputs;
        for (const SourceId id : nodes) {
            for (const std::string& name : tensorsRead(model_.graph.nodes[id])) {
                const bool isOutside = makers_.contains(name)
                                           ? std::ranges::count(nodes, makers_.at(name)) == 0
                                           : known_.contains(name);
                if (!isOutside || std::ranges::count(inputs, name, &DeclaredTensor::name) != 0)
                    continue;
                if (!known_.contains(name))
                    known_[name] = TRY(whole_.tensorsAt({&name, 1})).front();
                const Tensor& tensor = known_.at(name);
                inputs.push_back(
                    {name, tensor.type,
                     std::vector<DeclaredDim>(tensor.shape.begin(), tensor.shape.end())});
            }
        }
        Model model = startedAt(model_, inputs);
        model.graph.outputs.front().shape.reset();
        Probe part{std::make_shared<const Model>(std::move(model)), whole_.options};
        part.options.maxBatch.reset();
        part.options.shapes = {};
        for (const DeclaredTensor& input : part.model->graph.inputs)
            if (known_.contains(input.name))
                part.inputs[input.name] = known_.at(input.name);
        return part;
    }

    const Probe& whole_;
    const Model& model_;
    NamedTensors known_;
    std::unordered_map<std::string, SourceId> makers_;
    std::vector<SourceId> nearestFirst_;
};

Result<Probe> reduce(const Probe& whole, const std::string& tensor, const FaultCheck& showsFault) {
    const Inspection upToFault = TRY(inspect(TRY(cutAt(whole.model, {&tensor, 1}))));
    return Reducer(whole, upToFault).run(showsFault);
}

} // namespace

Result<Probe> reduceDifference(const Probe& whole, const std::string& tensor, CompileOptions other,
                               double tolerance) {
    other.shapes = {};
    other.maxBatch.reset();
    return reduce(whole, tensor, [&](const Probe& part) {
        const auto result =
            verify({part.model, part.options}, {part.model, other}, {part.inputs, tolerance});
        return result && result->differ();
    });
}

Result<Probe> reduceNonFinite(const Probe& whole, const std::string& tensor) {
    return reduce(whole, tensor, [](const Probe& part) {
        const auto outputs = part.run();
        for (Index i = 0; outputs && i < outputs->front().elements(); ++i)
            if (!std::isfinite(outputs->front().numberAt(i)))
                return true;
        return false;
    });
}

} // namespace arenascope
