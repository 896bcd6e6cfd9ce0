#include "engine/formats/mxnet/input_inference.h"

#include "engine/formats/mxnet/attribute_reader.h"
#include "engine/formats/mxnet/dialect.h"
#include "engine/formats/mxnet/partition.h"
#include "engine/graph/inference.h"

#include <bit>
#include <ranges>

namespace arenascope::mxnet {
namespace {

using Axes = std::vector<DeclaredDim>;

constexpr const char* kBatch = "N";
constexpr const char* kChannels = "channels";

/// Their output has as many axes as their input, with the same meanings.
constexpr auto kAxisKeepers = std::to_array<std::string_view>({"Activation",
                                                               "BatchNorm",
                                                               "BatchNorm_v1",
                                                               "BlockGrad",
                                                               "Cast",
                                                               "Dropout",
                                                               "InstanceNorm",
                                                               "LayerNorm",
                                                               "LeakyReLU",
                                                               "LRN",
                                                               "Pad",
                                                               "Pooling",
                                                               "UpSampling",
                                                               "_contrib_BilinearResize2D",
                                                               "_contrib_quantize_v2",
                                                               "_copy",
                                                               "_npi_add",
                                                               "_npi_multiply",
                                                               "_npi_subtract",
                                                               "_npi_true_divide",
                                                               "amp_cast",
                                                               "broadcast_add",
                                                               "broadcast_div",
                                                               "broadcast_mul",
                                                               "broadcast_sub",
                                                               "clip",
                                                               "elemwise_add",
                                                               "elemwise_mul",
                                                               "elemwise_sub",
                                                               "relu"});

bool keepsAxes(std::string_view op) {
    return op.ends_with("_scalar") || op.ends_with("Scalar") ||
           std::ranges::count(kAxisKeepers, op) != 0;
}

Axes imageAxes(const DeclaredDim& channels, std::size_t spatialAxes, bool channelsLast) {
    constexpr std::array kSpatial{"depth", "height", "width"};
    Axes axes{kBatch};
    for (const char* name : std::span(kSpatial).last(std::min(spatialAxes, kSpatial.size())))
        axes.emplace_back(name);
    axes.insert(channelsLast ? axes.end() : axes.begin() + 1, channels);
    return axes;
}

/// Walks the graph backwards, and passes what each node needs of a tensor up to its maker.
class Demands {
public:
    explicit Demands(const WrittenGraph& graph) : graph_(graph) {
        for (const DeclaredTensor& weight : graph.absentWeights)
            absent_[weight.name] = &weight;
        visit(graph);
    }

    DeclaredTensor of(const std::string& tensor) const {
        const auto found = demands_.find(tensor);
        return found == demands_.end() ? DeclaredTensor() : found->second;
    }

private:
    void visit(const WrittenGraph& graph) {
        for (const WrittenNode& node : std::views::reverse(graph.nodes)) {
            if (const std::optional<WrittenGraph> body = partitionBody(node))
                visit(*body);
            else if (!node.inputs.empty())
                demand(node.inputs[0], onData(node));
            if (node.op == "RNN")
                demandStates(node);
        }
    }

    void demand(const std::string& tensor, DeclaredTensor demanded) {
        if (demanded.shape)
            demands_[tensor] = std::move(demanded);
    }

    DeclaredTensor onData(const WrittenNode& node) const {
        AttributeReader attributes(node.attributes);
        DeclaredTensor after = of(node.outputs[0]);
        if (node.op.starts_with("Convolution") || node.op == "Deconvolution")
            return {"", weightType(node), convolvedAxes(node, attributes)};
        if (node.op == "FullyConnected") {
            const DeclaredDim features = weightExtent(node, 1, 1, "features");
            const bool keepsSequence =
                !attributes.flag("flatten", true) && after.shape && after.shape->size() == 3;
            return {"", weightType(node),
                    keepsSequence ? Axes{(*after.shape)[0], (*after.shape)[1], features}
                                  : Axes{kBatch, features},
                    true};
        }
        if (node.op == "RNN")
            return {"", weightType(node), Axes{"sequence", kBatch, "features"}};
        if (node.op == "Embedding") {
            const bool isOrdered = after.shape && after.shape->size() == 3;
            return {"", DataType::Float32,
                    isOrdered ? Axes{(*after.shape)[0], (*after.shape)[1]}
                              : Axes{kBatch, "sequence"},
                    true};
        }
        if (node.op == "Pooling" && !after.shape)
            after.shape = imageAxes(kChannels, attributes.integers("kernel", {1, 1}).size(),
                                    attributes.text("layout").value_or("").ends_with('C'));
        if (node.op == "Cast" || node.op == "amp_cast")
            after.dtype = DataType::Undefined;
        if (!after.shape || keepsAxes(node.op))
            return after;
        if (node.op == "Flatten") {
            after.anyRank = true;
            return after;
        }
        after.shape = beforeReordering(node.op, attributes, *after.shape);
        return after;
    }

    static std::optional<Axes> beforeReordering(std::string_view op, AttributeReader& attributes,
                                                Axes after) {
        const int rank = static_cast<int>(after.size());
        if (op == "SwapAxis") {
            const auto first = checkedAxis(attributes.integer("dim1", 0), rank);
            const auto second = checkedAxis(attributes.integer("dim2", 0), rank);
            if (first && second)
                std::swap(after[*first], after[*second]);
            return after;
        }
        const auto order = checkedAxes(attributes.integers("axes"), rank);
        if (!op.ends_with("transpose") || !order || order->size() != after.size())
            return std::nullopt;
        Axes before(after.size());
        for (int axis = 0; axis < rank; ++axis)
            before[(*order)[axis]] = after[axis];
        return before;
    }

    Axes convolvedAxes(const WrittenNode& node, AttributeReader& attributes) const {
        const std::size_t spatialAxes = attributes.integers("kernel").size();
        const bool channelsLast = attributes.text("layout").value_or("").ends_with('C');
        const DeclaredDim channels =
            node.op == "Deconvolution" ? weightExtent(node, 0, 1, kChannels)
                                       : weightExtent(node, channelsLast ? spatialAxes + 1 : 1,
                                                      attributes.count("num_group", 1), kChannels);
        return imageAxes(channels, spatialAxes, channelsLast);
    }

    void demandStates(const WrittenNode& node) {
        AttributeReader attributes(node.attributes);
        const Index layers =
            attributes.count("num_layers") * (attributes.flag("bidirectional") ? 2 : 1);
        const Index size = attributes.count("state_size");
        std::vector<Axes> states{{layers, kBatch, attributes.count("projection_size", size)}};
        if (attributes.text("mode") == "lstm")
            states.push_back({layers, kBatch, size});
        states.push_back({kBatch});
        for (std::size_t i = 0; i < states.size() && i + 2 < node.inputs.size(); ++i)
            demand(node.inputs[i + 2], {"", weightType(node), states[i]});
    }

    const Constant* weightOf(const WrittenNode& node) const {
        const auto found = graph_.weights.find(node.inputs.size() > 1 ? node.inputs[1] : "");
        return found == graph_.weights.end() ? nullptr : &found->second;
    }

    DataType weightType(const WrittenNode& node) const {
        const Constant* weight = weightOf(node);
        return weight != nullptr ? weight->type() : DataType::Undefined;
    }

    /// An extent of the node's weight times `factor`, or `name` if it is not known.
    DeclaredDim weightExtent(const WrittenNode& node, std::size_t axis, Index factor,
                             const char* name) const {
        Axes shape;
        if (const Constant* weight = weightOf(node))
            shape.assign(weight->shape().begin(), weight->shape().end());
        else if (node.inputs.size() > 1 && absent_.contains(node.inputs[1]))
            shape = absent_.at(node.inputs[1])->shape.value_or(Axes());
        const Index* extent = axis < shape.size() ? std::get_if<Index>(&shape[axis]) : nullptr;
        const auto total = extent != nullptr ? (Dim(*extent) * factor).constant() : std::nullopt;
        return total ? DeclaredDim(*total) : name;
    }

    const WrittenGraph& graph_;
    std::map<std::string, const DeclaredTensor*> absent_;
    std::map<std::string, DeclaredTensor> demands_;
};

/// A hint is the shape that the model was trained at, which need not be the only one.
Axes axesWithHint(const DeclaredTensor& hinted, std::optional<Axes> demanded,
                  std::map<std::string, Index>& defaults) {
    const Axes& hint = *hinted.shape;
    if (!demanded || demanded->size() != hint.size()) {
        demanded = {kBatch};
        while (demanded->size() < hint.size())
            demanded->emplace_back(hinted.name + "_" + toText(demanded->size()));
    }
    for (std::size_t axis = 0; axis < hint.size(); ++axis) {
        const auto* name = std::get_if<std::string>(&(*demanded)[axis]);
        if (name != nullptr && *name != kBatch && std::holds_alternative<Index>(hint[axis]))
            defaults.emplace(*name, std::get<Index>(hint[axis]));
    }
    return *demanded;
}

constexpr Index kLargestSize = 4096;

std::set<std::string> openDimensionsOf(const WrittenGraph& graph) {
    std::set<std::string> open;
    for (const DeclaredTensor& input : graph.inputs)
        for (const DeclaredDim& dim : input.shape.value_or(Axes()))
            if (const auto* name = std::get_if<std::string>(&dim);
                name != nullptr && *name != kBatch && !graph.defaultDims.contains(*name))
                open.insert(*name);
    if (open.contains("features")) // A sequence of vectors may have any length.
        open = {"features"};
    return open;
}

/// What the graph asks of one size that stands for all its open dimensions, at batch 1.
struct SizeDemands {
    std::vector<Requirement> requirements;
    bool hasProblems = false;

    bool allow(Index size) const {
        return std::ranges::all_of(requirements, [&](const Requirement& requirement) {
            return requirement.check({&size, 1}).has_value();
        });
    }
};

SizeDemands demandsOnSize(const WrittenGraph& graph, Evaluator evaluator) {
    const std::set<std::string> open = openDimensionsOf(graph);
    SymbolTable symbols;
    const Dim size = symbols.add("size", {1, kLargestSize});
    GraphBuilder builder(symbols, evaluator);
    std::vector<ValueId> inputs;
    for (const DeclaredTensor& input : graph.inputs) {
        TensorType type{input.dtype};
        for (const DeclaredDim& dim : input.shape.value_or(Axes())) {
            const auto* name = std::get_if<std::string>(&dim);
            type.shape.push_back(name == nullptr                     ? std::get<Index>(dim)
                                 : open.contains(*name)              ? size
                                 : graph.defaultDims.contains(*name) ? graph.defaultDims.at(*name)
                                                                     : 1);
        }
        inputs.push_back(input.shape ? builder.addInput(input.name, type) : kAbsent);
    }
    Lowering lowering(*dialect(), builder);
    lowering.run(graph, inputs);

    const auto isDecided = [&](const Requirement& requirement) {
        return std::ranges::none_of(symbols.symbols() | std::views::drop(1),
                                    [&](const Symbol& other) {
                                        return requirement.actual.dependsOn(other.id) ||
                                               requirement.wanted.dependsOn(other.id);
                                    });
    };
    SizeDemands demands{.hasProblems = !lowering.problems().empty()};
    for (const Node& node : builder.graph().nodes)
        std::ranges::copy_if(node.requirements, std::back_inserter(demands.requirements),
                             isDecided);
    return demands;
}

} // namespace

void inferInputs(WrittenGraph& graph) {
    constexpr Index kColours = 3;
    const Demands demands(graph);
    for (DeclaredTensor& input : graph.inputs) {
        const DeclaredTensor demanded = demands.of(input.name);
        if (input.dtype == DataType::Undefined)
            input.dtype = isFloat(demanded.dtype) ? demanded.dtype : DataType::Float32;
        input.anyRank = !demanded.shape || demanded.anyRank;
        input.shape =
            input.shape ? axesWithHint(input, demanded.shape, graph.defaultDims) : demanded.shape;
        // Without weights, a convolution has no shape until its channels are a number.
        if (input.shape && std::ranges::count(*input.shape, DeclaredDim(kChannels)) != 0)
            graph.defaultDims.emplace(kChannels, kColours);
    }
}

void inferDefaultSize(WrittenGraph& graph, Evaluator evaluator) {
    const std::set<std::string> open = openDimensionsOf(graph);
    if (open.empty())
        return;

    const SizeDemands demands = demandsOnSize(graph, evaluator);
    std::vector<Index> fitting;
    for (Index size = 1; size <= kLargestSize; ++size) {
        if (!demands.allow(size))
            continue;
        if (size == kLargestSize || (!fitting.empty() && size >= 2 * fitting.front()))
            return;
        fitting.push_back(size);
    }
    if (fitting.empty())
        return;
    // Strides let several sizes through, and people train at the roundest.
    const Index roundest = std::ranges::max(
        fitting, {}, [](Index size) { return std::countr_zero(static_cast<std::uint64_t>(size)); });
    for (const std::string& name : open)
        graph.defaultDims[name] = roundest;
}

FittingSizes fittingSizes(const WrittenGraph& graph, Evaluator evaluator) {
    const SizeDemands demands = demandsOnSize(graph, evaluator);
    const auto allowed = [&](Index size) { return demands.allow(size); };
    if (demands.hasProblems ||
        std::ranges::none_of(std::views::iota(Index{1}, kLargestSize), allowed))
        return FittingSizes::None;
    return std::ranges::all_of(std::views::iota(kLargestSize / 2, kLargestSize), allowed)
               ? FittingSizes::AllLarge
               : FittingSizes::Some;
}

} // namespace arenascope::mxnet
