#include "engine/passes/codings.h"

#include "engine/passes/operands.h"

namespace arenascope {
namespace {

std::optional<ops::Coding> codingBetween(const Graph& graph, const Node& node, ValueId codes,
                                         ValueId floats) {
    const DataType type = graph.type(codes).dtype;
    const std::optional<float> scale = scalarConstant(graph, node.input(1));
    // Three such scales can be multiplied and divided with no risk to the exponent's range.
    if (!ops::isCode(type) || graph.type(floats).dtype != DataType::Float32 || !scale ||
        std::isnan(*scale) || *scale < 0x1p-40F || *scale > 0x1p24F)
        return std::nullopt;
    if (node.input(2) == kAbsent)
        return ops::Coding{type, 0, *scale};
    const auto zeroPoint = integerConstant(graph, node.input(2));
    if (!zeroPoint)
        return std::nullopt;
    return ops::Coding{type, static_cast<int>(zeroPoint->front()), *scale};
}

} // namespace

std::optional<ops::Coding> quantizationOf(const Graph& graph, const Node& node) {
    const auto* op = node.op.as<ops::QuantizeLinear>();
    if (op == nullptr || isHalf(op->precision) || node.output() == kAbsent)
        return std::nullopt;
    return codingBetween(graph, node, node.output(), node.input(0));
}

std::optional<ops::Coding> dequantizationOf(const Graph& graph, const Node& node) {
    if (!node.op.as<ops::DequantizeLinear>() || node.output() == kAbsent)
        return std::nullopt;
    return codingBetween(graph, node, node.input(0), node.output());
}

std::optional<CodedValue> codesBehind(GraphEditor& editor, ValueId value) {
    const Node* node = editor.producer(value);
    const auto coding = node != nullptr ? dequantizationOf(editor.graph(), *node) : std::nullopt;
    if (!coding || editor.graph().constant(node->input(0)) != nullptr)
        return std::nullopt;
    return CodedValue{node->input(0), *coding};
}

bool staysFinite(const ops::Epilogue& epilogue) {
    const auto isOrdinary = [](float number) { return std::abs(number) <= 0x1p48F; };
    return std::ranges::all_of(epilogue.scales, isOrdinary) &&
           std::ranges::all_of(epilogue.shifts, isOrdinary) &&
           (!epilogue.residual || (isOrdinary(epilogue.residual->ownScale) &&
                                   isOrdinary(epilogue.residual->other.scale)));
}

bool canMissTheInput(const ops::Window& window) {
    for (int axis = 0; axis < std::ssize(window.kernel); ++axis) {
        const Index padding = std::max(window.padBefore(axis), window.padAfter(axis));
        if (padding >= window.kernel[axis] ||
            (window.dilation(axis) > 1 && (padding > 0 || window.padsToSame())))
            return true;
    }
    return false;
}

Message bypassedForCodes() {
    const Message reason("the steps around it work on the codes themselves");
    return reason;
}

ValueId addCode(Graph& graph, const std::string& name, DataType type, int code) {
    return graph.addConstant(name, Constant(type == DataType::Int8
                                                ? Tensor::scalar(static_cast<std::int8_t>(code))
                                                : Tensor::scalar(static_cast<std::uint8_t>(code))));
}

} // namespace arenascope
