#include "engine/formats/onnx/write_back.h"

#include "engine/formats/onnx/dialect.h"
#include "engine/graph/ops/attention.h"
#include "engine/graph/ops/control_flow.h"
#include "engine/graph/ops/convolution.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/quantization.h"
#include "engine/graph/ops/read_size.h"
#include "engine/graph/ops/reshaping.h"

#include <unordered_set>

namespace arenascope::onnx {
namespace {

/// ONNX Runtime reads it from release 1.18 on.
constexpr Index kUsualOpset = 21;
/// For int8 activations. From the next opset on, ONNX Runtime fails to load a model in which it
/// has moved their quantisation past a reshaping.
constexpr Index kOldestOpset = 20;

/// An operator, or one attribute of it, that came after the oldest opset.
struct LateAddition {
    std::string_view op;
    std::string_view attribute;
    Index opset;
};

constexpr auto kLateAdditions = std::to_array<LateAddition>({
    {"Attention", "", 23},
    {"BitCast", "", 26},
    {"CumProd", "", 26},
    {"DequantizeLinear", "block_size", 21},
    {"DequantizeLinear", "output_dtype", 23},
    {"Expm1", "", 29},
    {"GroupNormalization", "", 21},
    {"Log1p", "", 29},
    {"LogCumSumExp", "", 29},
    {"QuantizeLinear", "block_size", 21},
    {"QuantizeLinear", "output_dtype", 21},
    {"QuantizeLinear", "precision", 23},
    {"RMSNormalization", "", 23},
    {"RotaryEmbedding", "", 23},
    {"Swish", "", 24},
    {"TensorScatter", "", 24},
});

Index leastOpsetOf(const WrittenNode& node) {
    Index opset = kOldestOpset;
    for (const LateAddition& late : kLateAdditions)
        if (late.op == node.op &&
            (late.attribute.empty() || node.attributes.contains(late.attribute)))
            opset = std::max(opset, late.opset);
    return opset;
}

Index leastOpsetOf(DataType type) {
    using enum DataType;
    switch (type) {
    case Int4:
    case UInt4:
    case Int16:
    case UInt16: return 21;
    case Float4E2M1: return 23;
    case Float8E8M0: return 24;
    case UInt2:
    case Int2: return 25;
    case Float6E2M3:
    case Float6E3M2: return 28;
    default: return kOldestOpset;
    }
}

/// Our operators put up with combinations that ONNX forbids.
void conform(WrittenNode& written, const Types& inputs) {
    Attributes& attributes = written.attributes;
    if (const auto mode = attributes.find("auto_pad");
        mode != attributes.end() && std::get<std::string>(mode->second) != "NOTSET") {
        attributes.erase("pads");
        attributes.erase("ceil_mode");
    }
    if (const auto block = attributes.find("block_size");
        block != attributes.end() && std::get<Index>(block->second) == 0)
        attributes.erase(block);
    if (written.op == "Split" && inputs.size() > 1)
        attributes.erase("num_outputs");
    else if (written.op == "Split")
        attributes["num_outputs"] = std::ssize(written.outputs);
    if (written.op == "Resize")
        for (std::size_t i = 1; i < inputs.size(); ++i)
            if (inputs[i].elements() == 0)
                written.inputs[i].clear();
}

/// ONNX Runtime refuses a dilated convolution that is left to find its own padding.
void spellOutPadding(const Graph& graph, Node& node) {
    const auto* original = node.op.as<ops::Conv>();
    if (original == nullptr || !original->window.padsToSame() ||
        std::ranges::count(original->window.dilations, 1) == std::ssize(original->window.dilations))
        return;
    const auto extentsOf = [&](ValueId id) { return ops::ImageShape(graph.type(id)).spatial; };
    const SymbolicShape input = extentsOf(node.input(0));
    for (int axis = 0; axis < std::ssize(input); ++axis)
        if (original->window.stride(axis) > 1 && !input[axis].constant())
            return;
    ops::Conv conv = *original;
    const ops::WindowGeometry geometry = conv.window.at(
        largest(input), largest(extentsOf(node.output())), largest(extentsOf(node.input(1))));
    conv.window.autoPad = ops::Window::AutoPad::NotSet;
    conv.window.pads.assign(geometry.padsBefore.begin(), geometry.padsBefore.end());
    conv.window.pads.insert(conv.window.pads.end(), geometry.padsAfter.begin(),
                            geometry.padsAfter.end());
    node.op = conv;
}

/// We leave out any output that nothing reads, and ONNX only those that it calls optional.
std::size_t outputCountOf(const Graph& graph, const Node& node) {
    if (const auto* split = node.op.as<ops::Split>())
        return node.input(1) != kAbsent ? largest(graph.type(node.input(1)).shape).elements()
                                        : split->parts.value_or(std::ssize(node.outputs));
    if (node.op.as<ops::GroupQueryAttention>())
        return ops::GroupQueryAttention::PresentValues + 1;
    const std::string_view op = node.op.name();
    return op == "TopK" ? 2 : op == "DynamicQuantizeLinear" ? 3 : node.outputs.size();
}

/// What a graph's writer shares with those of its bodies.
struct ModelDraft {
    Opsets opsets{{"", kOldestOpset}};
    std::unordered_set<std::string> names;
    int renamed = 0;

    void need(Index opset) { opsets[""] = std::max(opsets[""], opset); }
};

class GraphWriter {
public:
    GraphWriter(const Graph& graph, ModelDraft& draft) : graph_(graph), draft_(draft) {}

    Result<WrittenGraph> write(std::span<const Node> nodes, std::span<const ValueId> inputs,
                               std::span<const ValueId> outputs) && {
        for (const ValueId input : inputs)
            written_.inputs.push_back(declare(nameOf(input), graph_.type(input)));
        for (const ValueId output : outputs)
            written_.outputs.push_back(declare(nameOf(output), graph_.type(output)));
        for (Node node : nodes) {
            if (node.op.as<ops::ReadSize>()) { // A file needs no symbol for the number.
                node.op = ops::Identity{};
                node.outputs.resize(1);
            }
            spellOutPadding(graph_, node);
            TRY(atNode(node.name, checkWritable(node)));
            WrittenNode written = writeNode(node);
            TRY(addBodies(node, written));
            draft_.need(leastOpsetOf(written));
            if (!written.domain.empty())
                draft_.opsets[written.domain] = 1;
            if (written.op == "Conv" && isInteger(graph_.type(node.output()).dtype))
                addInFloats(std::move(written), graph_.type(node.output()).dtype);
            else
                written_.nodes.push_back(std::move(written));
        }
        for (const auto& [value, name] : names_)
            draft_.need(leastOpsetOf(graph_.type(value).dtype));
        return std::move(written_);
    }

private:
    std::string uniqueName(const std::string& wanted) {
        std::string name = wanted;
        while (name.empty() || !draft_.names.insert(name).second)
            name = wanted + "_" + toText(++draft_.renamed);
        return name;
    }

    /// In ONNX a body reads what it captures by its name, and makes each of its outputs itself.
    Result<Attribute> bodyOf(Graph body, std::span<const std::string> captures) {
        std::erase_if(body.nodes, [&](const Node& node) {
            return std::ranges::all_of(node.outputs, [&](ValueId id) {
                return id == kAbsent || body.constant(id) != nullptr;
            });
        });
        for (ValueId& output : body.outputs) {
            const Value result = body.values[output];
            const ValueId copy = body.addValue(result.name, result.type);
            body.nodes.push_back({uniqueName(result.name), ops::Identity{}, {output}, {copy}});
            output = copy;
        }
        GraphWriter writer(body, draft_);
        const std::size_t own = body.inputs.size() - captures.size();
        for (std::size_t i = 0; i < captures.size(); ++i)
            writer.names_[body.inputs[own + i]] = captures[i];
        WrittenGraph written = TRY(
            std::move(writer).write(body.nodes, std::span(body.inputs).first(own), body.outputs));
        written.name = uniqueName("body");
        return std::make_shared<const WrittenGraph>(std::move(written));
    }

    Status addBodies(const Node& node, WrittenNode& written) {
        const std::span<const std::string> inputs = written.inputs;
        if (const auto* loop = node.op.as<ops::Loop>()) {
            const std::size_t own = ops::Loop::FirstCarried + loop->carried;
            written.attributes["body"] = TRY(bodyOf(*loop->body, inputs.subspan(own)));
            written.inputs.resize(own);
        } else if (const auto* choice = node.op.as<ops::If>()) {
            for (std::size_t side = 0; side < 2; ++side) {
                const Graph& branch = *choice->branches[side];
                written.attributes[side == 0 ? "then_branch" : "else_branch"] = TRY(bodyOf(
                    branch, inputs.subspan(choice->firstCapture(side), branch.inputs.size())));
            }
            written.inputs.resize(1);
        }
        return {};
    }

    std::string nameOf(ValueId value) {
        const auto [entry, isNew] = names_.try_emplace(value);
        if (isNew)
            entry->second = uniqueName(graph_.values[value].name);
        return entry->second;
    }

    WrittenNode writeNode(const Node& node) {
        WrittenNode written{.name = node.name,
                            .op = std::string(node.op.name()),
                            .attributes = node.op.attributes()};
        if (const std::size_t dot = written.op.rfind('.'); dot != std::string::npos) {
            written.domain = written.op.substr(0, dot);
            written.op.erase(0, dot + 1);
        }
        for (const ValueId input : node.inputs) {
            const Constant* constant = names_.contains(input) ? nullptr : graph_.constant(input);
            written.inputs.push_back(input == kAbsent ? "" : nameOf(input));
            if (constant != nullptr && graph_.values[input].quantized)
                addDequantized(written.inputs.back(), *graph_.values[input].quantized);
            else if (constant != nullptr)
                written_.weights.emplace(written.inputs.back(), *constant);
        }
        for (std::size_t i = 0; i < outputCountOf(graph_, node); ++i)
            written.outputs.push_back(node.output(i) == kAbsent ? uniqueName(node.name + ":unused")
                                                                : nameOf(node.output(i)));
        conform(written, graph_.types(node.inputs));
        return written;
    }

    void addDequantized(const std::string& name, const QuantizedWeights& weights) {
        WrittenNode node{.name = uniqueName(name + ":dequantize"),
                         .op = "DequantizeLinear",
                         .outputs = {name},
                         .attributes = {{"axis", static_cast<Index>(weights.axis)}}};
        const auto addInput = [&](const char* role, const Constant& constant) {
            node.inputs.push_back(uniqueName(name + role));
            written_.weights.emplace(node.inputs.back(), constant);
        };
        addInput(":codes", weights.codes);
        addInput(":scale", weights.scales);
        if (weights.zeroPoints)
            addInput(":zero", *weights.zeroPoints);
        written_.nodes.push_back(std::move(node));
    }

    /// For a quantised convolution: ONNX's Conv takes no integers, and ConvInteger only bytes.
    /// Sums are exact up to 2²⁴, and rounded as any float32 is beyond that.
    void addInFloats(WrittenNode node, DataType integers) {
        const auto add = [&](const std::string& op, const std::string& input,
                             const std::string& output, Attributes attributes) {
            written_.nodes.push_back({.name = uniqueName(node.name + ":" + op),
                                      .op = op,
                                      .inputs = {input},
                                      .outputs = {output},
                                      .attributes = std::move(attributes)});
            return output;
        };
        for (std::string& input : node.inputs)
            if (const std::string name = input + ":float"; !input.empty())
                input = add("Cast", input, uniqueName(name),
                            {{"to", static_cast<Index>(DataType::Float32)}});
        const std::string result = node.outputs.front();
        node.outputs = {uniqueName(result + ":float")};
        written_.nodes.push_back(node);
        // Winograd's method, for one, gives sums that are only nearly whole.
        add("Cast", add("Round", node.outputs.front(), uniqueName(result + ":whole"), {}), result,
            {{"to", static_cast<Index>(integers)}});
    }

    const Graph& graph_;
    ModelDraft& draft_;
    WrittenGraph written_;
    std::unordered_map<ValueId, std::string> names_;
};

Status checkBody(const std::shared_ptr<const Graph>& body) {
    if (!body)
        return unsupported("one of its branches does not fit these sizes");
    for (const Node& node : body->nodes)
        if (!node.op.as<ops::ReadSize>())
            TRY(checkWritable(node));
    return {};
}

} // namespace

Status checkWritable(const Node& node) {
    if (const auto* loop = node.op.as<ops::Loop>())
        return checkBody(loop->body);
    if (const auto* choice = node.op.as<ops::If>()) {
        TRY(checkBody(choice->branches[0]));
        return checkBody(choice->branches[1]);
    }
    const Operator* known = OperatorRegistry::instance().find(node.op.name());
    if (known == nullptr || known->definition() != node.op.definition())
        return unsupported("ONNX has no operator for {}", node.op.name());
    return {};
}

DeclaredTensor declare(std::string name, const TensorType& type) {
    std::vector<DeclaredDim> shape;
    for (const Dim& extent : type.shape)
        shape.push_back(toDeclared(extent));
    return {std::move(name), type.dtype, std::move(shape)};
}

Result<Model> writeBack(const Graph& graph, std::span<const Node> nodes,
                        std::span<const ValueId> inputs, std::span<const ValueId> outputs) {
    ModelDraft draft;
    if (std::ranges::none_of(nodes, [&](const Node& node) {
            return node.op.as<ops::DequantizeLinear>() && !graph.constant(node.input(0)) &&
                   graph.type(node.input(0)).dtype == DataType::Int8;
        }))
        draft.need(kUsualOpset);
    Model model{.format = "onnx",
                .graph = TRY(GraphWriter(graph, draft).write(nodes, inputs, outputs))};
    model.opsets = std::move(draft.opsets);
    model.dialect = makeDialect(model.opsets);
    return model;
}

} // namespace arenascope::onnx
