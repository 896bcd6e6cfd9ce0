#include "engine/formats/onnx/write_back.h"

#include "engine/formats/onnx/dialect.h"
#include "engine/graph/ops/attention.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/read_size.h"
#include "engine/graph/ops/reshaping.h"

#include <unordered_set>

namespace arenascope::onnx {
namespace {

/// ONNX Runtime reads it from release 1.18 on.
constexpr Index kUsualOpset = 21;

/// An operator, or one attribute of it, that came after the usual opset.
struct LateAddition {
    std::string_view op;
    std::string_view attribute;
    Index opset;
};

constexpr auto kLateAdditions = std::to_array<LateAddition>({
    {"Attention", "", 23},
    {"BitCast", "", 26},
    {"CumProd", "", 26},
    {"DequantizeLinear", "output_dtype", 23},
    {"Expm1", "", 29},
    {"Log1p", "", 29},
    {"LogCumSumExp", "", 29},
    {"QuantizeLinear", "precision", 23},
    {"RMSNormalization", "", 23},
    {"RotaryEmbedding", "", 23},
    {"Swish", "", 24},
    {"TensorScatter", "", 24},
});

Index leastOpsetOf(const WrittenNode& node) {
    Index opset = kUsualOpset;
    for (const LateAddition& late : kLateAdditions)
        if (late.op == node.op &&
            (late.attribute.empty() || node.attributes.contains(late.attribute)))
            opset = std::max(opset, late.opset);
    return opset;
}

Index leastOpsetOf(DataType type) {
    using enum DataType;
    switch (type) {
    case Float4E2M1: return 23;
    case Float8E8M0: return 24;
    case UInt2:
    case Int2: return 25;
    case Float6E2M3:
    case Float6E3M2: return 28;
    default: return kUsualOpset;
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
    if (written.op == "Split" && inputs.size() > 1)
        attributes.erase("num_outputs");
    else if (written.op == "Split")
        attributes["num_outputs"] = std::ssize(written.outputs);
    if (written.op == "Resize")
        for (std::size_t i = 1; i < inputs.size(); ++i)
            if (inputs[i].elements() == 0)
                written.inputs[i].clear();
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

class GraphWriter {
public:
    explicit GraphWriter(const Graph& graph) : graph_(graph) {}

    Result<Model> write(std::span<const Node> nodes, std::span<const ValueId> inputs,
                        std::span<const ValueId> outputs) && {
        for (const ValueId input : inputs)
            written_.inputs.push_back(declare(nameOf(input), graph_.type(input)));
        for (const ValueId output : outputs)
            written_.outputs.push_back(declare(nameOf(output), graph_.type(output)));
        Opsets opsets;
        Index opset = kUsualOpset;
        for (Node node : nodes) {
            if (node.op.as<ops::ReadSize>()) { // A file needs no symbol for the number.
                node.op = ops::Identity{};
                node.outputs.resize(1);
            }
            TRY(atNode(node.name, checkWritable(node)));
            WrittenNode written = writeNode(node);
            opset = std::max(opset, leastOpsetOf(written));
            if (!written.domain.empty())
                opsets[written.domain] = 1;
            if (written.op == "Conv" && isInteger(graph_.type(node.output()).dtype))
                addInFloats(std::move(written), graph_.type(node.output()).dtype);
            else
                written_.nodes.push_back(std::move(written));
        }
        for (const auto& [value, name] : names_)
            opset = std::max(opset, leastOpsetOf(graph_.type(value).dtype));
        opsets[""] = opset;
        Model model{.format = "onnx", .opsets = std::move(opsets), .graph = std::move(written_)};
        model.dialect = makeDialect(model.opsets);
        return model;
    }

private:
    std::string uniqueName(const std::string& wanted) {
        std::string name = wanted;
        while (name.empty() || !taken_.insert(name).second)
            name = wanted + "_" + toText(++renamed_);
        return name;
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
            if (constant != nullptr)
                written_.weights.emplace(written.inputs.back(), *constant);
        }
        for (std::size_t i = 0; i < outputCountOf(graph_, node); ++i)
            written.outputs.push_back(node.output(i) == kAbsent ? uniqueName(node.name + ":unused")
                                                                : nameOf(node.output(i)));
        conform(written, graph_.types(node.inputs));
        return written;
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
    WrittenGraph written_;
    std::unordered_map<ValueId, std::string> names_;
    std::unordered_set<std::string> taken_;
    int renamed_ = 0;
};

} // namespace

Status checkWritable(const Node& node) {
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
    return GraphWriter(graph).write(nodes, inputs, outputs);
}

} // namespace arenascope::onnx
