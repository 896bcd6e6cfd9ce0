#include "engine/insight/model_advice.h"

#include "engine/edit/simplify/composites.h"
#include "engine/edit/simplify/rules.h"
#include "engine/graph/node_order.h"
#include "engine/insight/outline/roles.h"

#include <cmath>

namespace arenascope {
namespace {

using Remedy = ModelAdvice::Remedy;

Message nodesText(std::size_t count) {
    return count == 1 ? Message("1 node") : Message("{} nodes", count);
}

Message weightsText(std::size_t count) {
    return count == 1 ? Message("1 weight") : Message("{} weights", count);
}

class Adviser {
public:
    Adviser(const Inspection& inspection, const Connections& connections,
            std::span<const Finding> findings)
        : inspection_(inspection), graph_(inspection.model->graph), connections_(connections),
          findings_(findings) {}

    std::vector<ModelAdvice> advise(const Program* program) && {
        using enum Finding::Kind;
        addAlike(Fault, "fault", "{} cannot run: {}.");
        addAlike(ShapeConflict, "shape_conflict", "{}: {}. Other runtimes may refuse the file.");
        addAlike(Fallback, "fallback", "{}: {}. Each hand-over costs time, and may allocate.");
        addBatch();
        if (inspection_.problems.empty() && inspection_.model->format == "onnx")
            addComposites();
        addFloat64();
        if (program != nullptr)
            addPrecision(*program);
        addUnusedWeights();
        return std::move(advice_);
    }

private:
    /// Those with one cause at one operator are alike.
    void addAlike(Finding::Kind kind, const std::string& key, MessageTemplate<2> text) {
        std::map<std::pair<std::string, std::string>, std::size_t> places;
        std::vector<std::vector<const Finding*>> groups;
        for (const Finding& finding : findings_) {
            if (finding.kind != kind)
                continue;
            const bool isAtNode = finding.at && connections_.isNode(*finding.at);
            const auto [place, isNew] =
                places.try_emplace({finding.what.message.pattern(),
                                    isAtNode ? graph_.nodes[*finding.at].op : finding.what.text()},
                                   groups.size());
            (isNew ? groups.emplace_back() : groups[place->second]).push_back(&finding);
        }
        for (const std::vector<const Finding*>& group : groups) {
            const Finding& first = *group.front();
            const Message name =
                first.at ? Message("{}", nameOf(inspection_, *first.at)) : Message("The model");
            const Message where = group.size() == 1
                                      ? name
                                      : Message("{} and {} more like it", name, group.size() - 1);
            ModelAdvice& advice = advice_.emplace_back(ModelAdvice{
                key,
                Message(text, where,
                        first.what.causes.empty() ? first.what.message : first.what.described())});
            for (const Finding* finding : group)
                if (finding->at)
                    advice.at.push_back(*finding->at);
        }
    }

    void addBatch() {
        const auto obstacle =
            std::ranges::find(findings_, Finding::Kind::FixedBatch, &Finding::kind);
        const auto& batch = inspection_.inputShapes.batch;
        if (obstacle != findings_.end())
            advice_.push_back({"fixed_batch",
                               Message("The batch cannot change freely: {}. Export the model so "
                                       "that its samples stay apart.",
                                       obstacle->what),
                               obstacle->at ? std::vector{*obstacle->at} : std::vector<int>()});
        else if (batch && std::holds_alternative<Index>(*batch))
            advice_.push_back({"fixed_batch",
                               Message("The batch is fixed at {}, so other runtimes take no other. "
                                       "Open it.",
                                       std::get<Index>(*batch)),
                               {},
                               Remedy::OpenBatch});
    }

    void addComposites() {
        const NodeNames nodes(graph_);
        std::map<std::string, std::vector<Composite>> alike;
        for (Composite& composite : findComposites(GraphDraft(inspection_)))
            alike[composite.op].push_back(std::move(composite));
        for (const auto& [op, found] : alike) {
            ModelAdvice advice{op == "Gelu" ? "decomposed_gelu" : "decomposed_layer_norm",
                               {},
                               {},
                               Remedy::Simplify};
            for (const Composite& composite : found)
                for (const std::string& name : composite.nodes)
                    advice.at.push_back(*nodes.find(name));
            advice.text =
                Message("{} {} written out as {} nodes in all, which some runtimes do not "
                        "fuse. Simplify the model.",
                        found.size(), op, advice.at.size());
            advice_.push_back(std::move(advice));
        }
    }

    void addFloat64() {
        std::vector<int> at;
        for (const SourceId id : connections_.order())
            if (std::ranges::any_of(inspection_.nodes[id].outputs, [](const TensorSummary& output) {
                    return output.dtype == DataType::Float64 && !output.constant;
                }))
                at.push_back(id);
        if (!at.empty())
            advice_.push_back({"float64",
                               Message("Float64 is used in {}. It takes twice the memory, and few "
                                       "kernels are tuned for it. Export the model in float32.",
                                       nodesText(at.size())),
                               at});
    }

    bool readsCodes(SourceId id) const {
        const auto feeds = connections_.feedsOf(id);
        return std::ranges::any_of(feeds, [&](const Connections::Feed& feed) {
            return !feed.tensor->constant && connections_.isNode(feed.from) &&
                   graph_.nodes[feed.from].op == "DequantizeLinear";
        });
    }

    void addPrecision(const Program& program) {
        std::vector<int> slow;
        Index floatLayers = 0;
        Index layers = 0;
        for (const StepSummary& step : program.steps) {
            for (const SourceId id : step.sources) {
                if (!hasWeights(roleOf(graph_.nodes[id], inspection_.nodes[id])) ||
                    step.macs == Dim(0))
                    continue;
                ++layers;
                if (step.precision != Precision::Float32)
                    continue;
                const auto& inputs = inspection_.nodes[id].inputs;
                floatLayers += std::ranges::count(inputs, DataType::Float32,
                                                  &TensorSummary::dtype) == std::ssize(inputs);
                if (readsCodes(id) && std::ranges::count(slow, id) == 0)
                    slow.push_back(id);
            }
        }
        if (!slow.empty())
            advice_.push_back(
                {"slow_quantization",
                 Message("Quantised inputs are turned back into float for {}, such as {}, "
                         "which is slower than float alone. Quantise the float model here.",
                         nodesText(slow.size()), graph_.nodes[slow.front()].name),
                 slow});
        else if (floatLayers > 0 && floatLayers == layers && !inspection_.model->untrained)
            advice_.push_back({"float_only",
                               Message("Every layer runs in float32. In int8 the weights take a "
                                       "quarter of the room, and the model may be faster."),
                               {},
                               Remedy::Quantize});
    }

    void addUnusedWeights() {
        const std::unordered_set<std::string> read = tensorsRead(graph_);
        std::size_t count = 0;
        std::size_t bytes = 0;
        for (const auto& [name, weight] : graph_.weights) {
            count += read.contains(name) ? 0 : 1;
            bytes += read.contains(name) ? 0 : weight.storedBytes();
        }
        if (count > 0)
            advice_.push_back(
                {"unused_weights",
                 Message("No node reads {}, of {} in all. Simplify the model to drop them.",
                         weightsText(count), bytesToText(bytes)),
                 {},
                 Remedy::Simplify});
    }

    const Inspection& inspection_;
    const WrittenGraph& graph_;
    const Connections& connections_;
    std::span<const Finding> findings_;
    std::vector<ModelAdvice> advice_;
};

std::vector<int> readersOf(const WrittenGraph& graph, const std::set<std::string>& tensors) {
    std::vector<int> readers;
    for (int id = 0; id < std::ssize(graph.nodes); ++id)
        if (std::ranges::any_of(graph.nodes[id].inputs,
                                [&](const std::string& name) { return tensors.contains(name); }))
            readers.push_back(id);
    return readers;
}

} // namespace

std::vector<ModelAdvice> adviseOn(const Inspection& inspection, const Connections& connections,
                                  std::span<const Finding> findings, const Program* program) {
    return Adviser(inspection, connections, findings).advise(program);
}

std::vector<ModelAdvice> adviseOnWeights(const Inspection& inspection) {
    constexpr std::size_t kMostRead = std::size_t{512} << 20;
    constexpr std::size_t kWorthSharing = 64 << 10;
    const WrittenGraph& graph = inspection.model->graph;
    std::size_t total = 0;
    for (const auto& [name, weight] : graph.weights)
        total += std::min(weight.bytes(), kMostRead + 1);
    if (total > kMostRead || !inspection.model->missing.empty())
        return {};

    std::vector<ModelAdvice> advice;
    std::set<std::string> copies;
    std::size_t wasted = 0;
    for (const auto& [name, original] : rules::duplicateWeights(graph))
        wasted += graph.weights.at(*copies.insert(name).first).storedBytes();
    if (wasted >= kWorthSharing)
        advice.push_back(
            {"duplicate_weights",
             Message("The file has a second copy of {}, of {} in all. Simplify the model "
                     "to share them.",
                     weightsText(copies.size()), bytesToText(wasted)),
             readersOf(graph, copies), Remedy::Simplify});

    std::set<std::string> tiny;
    Index numbers = 0;
    for (const auto& [name, weight] : graph.weights) {
        const Result<Tensor> tensor =
            weight.type() == DataType::Float32 ? weight.read() : cancelled();
        const Index found =
            !tensor ? 0 : std::ranges::count_if(tensor->values<float>(), [](float value) {
                return std::fpclassify(value) == FP_SUBNORMAL;
            });
        if (numbers += found; found > 0)
            tiny.insert(name);
    }
    if (!tiny.empty())
        advice.push_back(
            {"denormal_weights",
             Message("There are denormal numbers in {}, {} in all. They can slow other "
                     "runtimes many times over; set those to flush them to zero.",
                     weightsText(tiny.size()), numbers),
             readersOf(graph, tiny)});
    return advice;
}

} // namespace arenascope
