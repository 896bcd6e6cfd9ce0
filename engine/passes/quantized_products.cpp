#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/matrix.h"
#include "engine/graph/ops/unary.h"
#include "engine/passes/codings.h"
#include "engine/passes/operands.h"
#include "engine/passes/quantize.h"
#include "engine/passes/simplify.h"

#include <utility>

namespace arenascope {
namespace {

/// So many products of 255 by 255 fit in an int32.
constexpr Index kMostQuantizedDepth = 1 << 15;

/// A node that multiplies by constant weights, as a QuantizedProduct would.
struct ProductForm {
    ops::QuantizedProduct op;
    int channelAxis = 0; ///< Of the weights.
    Index channels = 0;
    float alpha = 1;
    float beta = 1;

    static std::optional<ProductForm> of(const Graph& graph, const Node& node) {
        ProductForm form{.channelAxis = 1};
        if (const auto* conv = node.op.as<ops::Conv>())
            form = {.op = {.conv = *conv}};
        else if (const auto* gemm = node.op.as<ops::Gemm>(); gemm != nullptr && !gemm->transposeA)
            form = {.op = {.transposedWeights = gemm->transposeB},
                    .channelAxis = gemm->transposeB ? 0 : 1,
                    .alpha = gemm->alpha,
                    .beta = gemm->beta};
        else if (!node.op.as<ops::MatMul>())
            return std::nullopt;
        const Constant* weights = graph.constant(node.input(1));
        if (weights == nullptr || weights->shape().rank() != (form.op.conv ? 4 : 2) ||
            weights->elements() == 0)
            return std::nullopt;
        form.channels = weights->shape()[form.channelAxis];
        if (weights->elements() / form.channels > kMostQuantizedDepth)
            return std::nullopt;
        return form;
    }
};

/// As int32, less their zero points.
Constant centred(const QuantizedWeights& weights) {
    return {DataType::Int32, weights.codes.shape(), [weights]() -> Result<Tensor> {
                const Tensor codes = TRY(weights.codes.read());
                const Tensor zeroPoints =
                    weights.zeroPoints
                        ? TRY(Tensor::convert(TRY(weights.zeroPoints->read()), DataType::Int32))
                        : Tensor::scalar(0);
                Tensor result = TRY(Tensor::zeros(DataType::Int32, codes.shape));
                const Index run = zeroPoints.elements() == 1
                                      ? codes.elements()
                                      : codes.shape.elements(weights.axis + 1, codes.rank());
                const int flip = codes.type == DataType::Int8 ? 0x80 : 0;
                const auto* byte = codes.as<std::uint8_t>();
                const std::span all = result.values<std::int32_t>();
                for (auto next = all.begin(); next != all.end();)
                    for (const std::int32_t zeroPoint : zeroPoints.values<std::int32_t>())
                        for (Index i = 0; i < run; ++i)
                            *next++ = (*byte++ ^ flip) - flip - zeroPoint;
                return result;
            }};
}

/// `factor` times a constant of one element, or of one for each channel.
std::optional<std::vector<float>> timesEachChannel(const Constant& constant, Index channels,
                                                   float factor) {
    const Result<Tensor> given = constant.read();
    if (!given)
        return std::nullopt;
    std::vector<float> products(channels);
    for (Index channel = 0; channel < channels; ++channel)
        products[channel] = factor * given->as<float>()[channel % given->elements()];
    return products;
}

/// A float32 product of what DequantizeLinear nodes give.
void beginFromFloats(GraphEditor& editor, Node& node, ProductForm form) {
    Graph& graph = editor.graph();
    const auto weights = graph.values[node.input(1)].quantized;
    const auto data = codesBehind(editor, node.input(0));
    if (!weights || !data || (weights->scales.elements() > 1 && weights->axis != form.channelAxis))
        return;
    const auto scales =
        timesEachChannel(weights->scales, form.channels, form.alpha * data->coding.scale);
    std::optional shifts = std::vector<float>(form.channels);
    if (const ValueId bias = node.input(2); bias != kAbsent) {
        const Constant* constant = graph.constant(bias);
        if (constant == nullptr ||
            (!form.op.conv && !isPerChannel(graph, bias, graph.type(node.output()), 1)))
            return;
        shifts = timesEachChannel(*constant, form.channels, form.beta);
    }
    if (!scales || !shifts)
        return;
    form.op.epilogue = {*scales, *shifts};
    if (!staysFinite(form.op.epilogue))
        return;
    editor.replace(
        node, std::move(form.op),
        {data->codes, graph.addConstant(node.name + ":weights", centred(*weights)), kAbsent,
         kAbsent, addCode(graph, node.name + ":zero", data->coding.type, data->coding.zeroPoint)});
}

/// The codes that `value` is a cast of, or kAbsent.
ValueId widenedCodes(GraphEditor& editor, ValueId value) {
    const Node* cast = editor.producer(value);
    return cast != nullptr && cast->op.as<ops::Cast>() &&
                   ops::isCode(editor.graph().type(cast->input(0)).dtype)
               ? cast->input(0)
               : kAbsent;
}

/// One code of that type, if that is what `value` holds as an int32. Otherwise kAbsent.
ValueId zeroPointBehind(GraphEditor& editor, ValueId value, DataType type) {
    Graph& graph = editor.graph();
    if (graph.type(value).elements() != 1)
        return kAbsent;
    if (const auto numbers = integerConstant(graph, value)) {
        const Index code = numbers->front();
        const bool fits = type == DataType::Int8 ? std::in_range<std::int8_t>(code)
                                                 : std::in_range<std::uint8_t>(code);
        return fits ? addCode(graph, graph.values[value].name + ":code", type,
                              static_cast<int>(code))
                    : kAbsent;
    }
    const ValueId code = widenedCodes(editor, value);
    return code != kAbsent && graph.type(code).dtype == type ? code : kAbsent;
}

/// An int32 product of widened codes, which is how operators such as QLinearConv are lowered.
void beginFromIntegers(GraphEditor& editor, Node& node, ProductForm form) {
    const Graph& graph = editor.graph();
    const Node* producer = editor.producer(node.input(0));
    const auto* binary = producer != nullptr ? producer->op.as<ops::Binary>() : nullptr;
    const bool subtracts = binary != nullptr && binary->kind == ops::Binary::Kind::Sub;
    const ValueId codes = widenedCodes(editor, subtracts ? producer->input(0) : node.input(0));
    const ValueId bias = node.input(2);
    if (codes == kAbsent || graph.type(codes).shape != graph.type(node.input(0)).shape ||
        node.op.as<ops::Gemm>() || (bias != kAbsent && graph.constant(bias) == nullptr))
        return;
    const DataType type = graph.type(codes).dtype;
    const ValueId zeroPoint = subtracts ? zeroPointBehind(editor, producer->input(1), type)
                                        : addCode(editor.graph(), node.name + ":zero", type, 0);
    const Result<Tensor> weights = graph.constant(node.input(1))->read();
    if (zeroPoint == kAbsent || !weights ||
        std::ranges::any_of(weights->values<std::int32_t>(),
                            [](std::int32_t weight) { return weight < -255 || weight > 255; }))
        return;
    form.op.epilogue.rounding.type = DataType::Int32;
    editor.replace(node, std::move(form.op), {codes, node.input(1), bias, kAbsent, zeroPoint});
}

} // namespace

void beginQuantizedProducts(Graph& graph) {
    bool began = false;
    GraphEditor::forEachNode(graph, [&](GraphEditor& editor, Node& node) {
        std::optional<ProductForm> form = ProductForm::of(graph, node);
        if (!form || node.output() == kAbsent)
            return;
        if (const DataType type = graph.type(node.output()).dtype; type == DataType::Float32)
            beginFromFloats(editor, node, std::move(*form));
        else if (type == DataType::Int32)
            beginFromIntegers(editor, node, std::move(*form));
        began = began || node.op.as<ops::QuantizedProduct>();
    });
    if (began)
        dropBypassedNodes(graph, bypassedForCodes());
}

} // namespace arenascope
