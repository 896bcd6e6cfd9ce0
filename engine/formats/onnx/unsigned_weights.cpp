#include "engine/formats/onnx/unsigned_weights.h"

#include "engine/graph/node_order.h"

#include <unordered_map>

namespace arenascope::onnx {
namespace {

/// Which of an operator's inputs describe its weights.
struct WeightInputs {
    std::string_view op;
    std::size_t weights;
    std::size_t zeroPoint;
};

constexpr std::array<WeightInputs, 9> kWeightInputs{{{"ConvInteger", 1, 3},
                                                     {"DequantizeLinear", 0, 2},
                                                     {"DynamicQuantizeMatMul", 1, 3},
                                                     {"MatMulInteger", 1, 3},
                                                     {"MatMulIntegerToFloat", 1, 5},
                                                     {"QAttention", 1, 7},
                                                     {"QGemm", 3, 5},
                                                     {"QLinearConv", 3, 5},
                                                     {"QLinearMatMul", 3, 5}}};

/// The dequantised tensors that a product multiplies with another such, and so in integers. Each
/// has that product, or null if there are several.
std::unordered_map<std::string, const WrittenNode*>
weightsOfIntegerProducts(const WrittenGraph& graph) {
    std::unordered_set<std::string> dequantised;
    for (const WrittenNode& node : graph.nodes)
        if (node.op == "DequantizeLinear")
            dequantised.insert(node.outputs.begin(), node.outputs.end());
    std::unordered_map<std::string, const WrittenNode*> weights;
    for (const WrittenNode& node : graph.nodes)
        if ((node.op == "Conv" || node.op == "Gemm" || node.op == "MatMul") &&
            node.inputs.size() > 1 && dequantised.contains(node.inputs[0]))
            if (const auto [entry, isNew] = weights.emplace(node.inputs[1], &node); !isNew)
                entry->second = nullptr;
    return weights;
}

Index integerAttribute(const WrittenNode& node, std::string_view name) {
    const auto found = node.attributes.find(name);
    const Index* value =
        found != node.attributes.end() ? std::get_if<Index>(&found->second) : nullptr;
    return value != nullptr ? *value : 0;
}

/// The kernels pair neighbours along the depth, which has the channels inside the taps.
bool pairsStaySmall(const Tensor& codes, const WrittenNode& product) {
    const Shape& shape = codes.shape;
    if (shape.rank() < 2 || (product.op != "Conv" && shape.rank() != 2))
        return false;
    if (const Index groups = integerAttribute(product, "group");
        groups > 1 && groups == shape[0] && shape[1] == 1)
        return true; // Depthwise kernels widen first.
    const bool outputsComeFirst = product.op == "Conv" || integerAttribute(product, "transB") != 0;
    const Index outputs = shape[outputsComeFirst ? 0 : 1];
    const Index channels = shape[outputsComeFirst ? 1 : 0];
    const Index taps = shape.elements(2, shape.rank());
    for (Index output = 0; output < outputs; ++output) {
        for (Index tap = 0, before = 0; tap < taps; ++tap) {
            for (Index channel = 0; channel < channels; ++channel) {
                const Index at = outputsComeFirst ? (output * channels + channel) * taps + tap
                                                  : channel * outputs + output;
                const std::int8_t weight = codes.as<std::int8_t>()[at];
                if (255 * std::abs(std::exchange(before, weight) + weight) > INT16_MAX)
                    return false;
            }
        }
    }
    return true;
}

/// `product` may be null.
bool canSaturate(const Constant& weights, const WrittenNode* product) {
    constexpr int kLargestSafe = 64; // 2 · 255 · 64 fits in 16 bits.
    if (weights.type() != DataType::Int8)
        return false;
    const Result<Tensor> tensor = weights.read();
    return tensor &&
           std::ranges::any_of(tensor->values<std::int8_t>(),
                               [](int w) { return std::abs(w) > kLargestSafe; }) &&
           (product == nullptr || !pairsStaySmall(*tensor, *product));
}

Constant raisedBy128(const Constant& codes) {
    return {DataType::UInt8, codes.shape(), [codes]() -> Result<Tensor> {
                Tensor raised = TRY(Tensor::convert(TRY(codes.read()), DataType::UInt8));
                for (std::uint8_t& code : raised.values<std::uint8_t>())
                    code ^= 0x80U;
                return raised;
            }};
}

bool makeWeightsUnsigned(WrittenGraph& graph, WrittenNode& node, const WeightInputs& at,
                         const WrittenNode* product) {
    const auto nameAt = [&](std::size_t i) { return i < node.inputs.size() ? node.inputs[i] : ""; };
    const auto constantAt = [&](std::size_t input) -> std::optional<Constant> {
        const auto found = graph.weights.find(nameAt(input));
        return found != graph.weights.end() ? std::optional(found->second) : std::nullopt;
    };
    const std::optional<Constant> weights = constantAt(at.weights);
    std::optional<Constant> zeroPoint = constantAt(at.zeroPoint);
    if (nameAt(at.zeroPoint).empty()) {
        const auto scale = node.op == "DequantizeLinear" ? constantAt(1) : std::nullopt;
        const Shape shape = scale ? scale->shape() : Shape();
        zeroPoint.emplace(DataType::Int8, shape,
                          [=] { return Tensor::zeros(DataType::Int8, shape); });
    }
    if (!weights || !zeroPoint || !canSaturate(*weights, product))
        return false;
    node.inputs.resize(std::max(node.inputs.size(), at.zeroPoint + 1));
    node.inputs[at.weights] += ":unsigned";
    node.inputs[at.zeroPoint] = node.outputs.front() + ":unsigned-zero";
    graph.weights.emplace(node.inputs[at.weights], raisedBy128(*weights));
    graph.weights.emplace(node.inputs[at.zeroPoint], raisedBy128(*zeroPoint));
    return true;
}

} // namespace

std::optional<Model> withUnsignedWeights(const Model& model) {
    Model changed = model;
    WrittenGraph& graph = changed.graph;
    const auto multiplied = weightsOfIntegerProducts(graph);
    bool any = false;
    for (WrittenNode& node : graph.nodes) {
        const auto* at = std::ranges::find(kWeightInputs, node.op, &WeightInputs::op);
        if (at == kWeightInputs.end() || node.outputs.empty())
            continue;
        if (node.op != "DequantizeLinear")
            any = makeWeightsUnsigned(graph, node, *at, nullptr) || any;
        else if (const auto product = multiplied.find(node.outputs.front());
                 product != multiplied.end())
            any = makeWeightsUnsigned(graph, node, *at, product->second) || any;
    }
    if (!any)
        return std::nullopt;
    const std::unordered_set<std::string> read = tensorsRead(graph);
    std::erase_if(graph.weights, [&](const auto& weight) { return !read.contains(weight.first); });
    changed.edited = true;
    return changed;
}

} // namespace arenascope::onnx
