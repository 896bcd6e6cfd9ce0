#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/fused.h"
#include "engine/graph/ops/matrix.h"
#include "engine/graph/ops/unary.h"
#include "engine/passes/fuse.h"
#include "engine/passes/operands.h"

#include <unordered_map>

namespace arenascope {
namespace {

/// A float32 holds every whole number up to this.
constexpr double kLargestExact = 1 << 24;

/// The values that int32 tensors can have, for those that were widened from eight bits.
class KnownRanges {
public:
    explicit KnownRanges(const Graph& graph) : graph_(graph) {}

    void follow(const Node& node) {
        const auto* binary = node.op.as<ops::Binary>();
        if (node.op.as<ops::Cast>()) {
            if (const DataType from = graph_.type(node.input(0)).dtype; from == DataType::UInt8)
                ranges_[node.output()] = {0, UINT8_MAX};
            else if (from == DataType::Int8)
                ranges_[node.output()] = {INT8_MIN, INT8_MAX};
        } else if (binary != nullptr && binary->kind == ops::Binary::Kind::Sub) {
            const auto a = of(node.input(0));
            const auto b = a ? of(node.input(1)) : std::nullopt;
            if (b && std::abs(a->low - b->high) < INT32_MAX &&
                std::abs(a->high - b->low) < INT32_MAX)
                ranges_[node.output()] = {a->low - b->high, a->high - b->low};
        }
    }

    std::optional<Interval> of(ValueId value) const {
        if (const auto found = ranges_.find(value); found != ranges_.end())
            return found->second;
        if (const auto one =
                graph_.type(value).elements() == 1 ? integerConstant(graph_, value) : std::nullopt)
            return Interval{one->front(), one->front()};
        return std::nullopt;
    }

private:
    const Graph& graph_;
    std::unordered_map<ValueId, Interval> ranges_;
};

/// Whether no sum of the product, in any order, can be too large for a float32 to hold exactly.
bool sumsStayExact(const Graph& graph, const Node& node, const Interval& data) {
    const bool isConv = node.op.as<ops::Conv>() != nullptr;
    const Constant* constant = graph.constant(node.input(1));
    if (constant == nullptr || constant->shape().rank() != (isConv ? 4 : 2) ||
        constant->elements() == 0)
        return false;
    const Result<Tensor> weights = constant->read();
    const auto bias = integerConstant(graph, node.input(2));
    if (!weights || (!bias && node.input(2) != kAbsent))
        return false;

    const Index columns = weights->shape[isConv ? 0 : 1];
    const Index depth = weights->elements() / columns;
    const auto largest = static_cast<double>(std::max({-data.low, data.high, Index{1}}));
    std::vector<double> sums(columns);
    for (Index i = 0; i < weights->elements(); ++i)
        sums[isConv ? i / depth : i % columns] +=
            largest * std::abs(static_cast<double>(weights->as<std::int32_t>()[i]));
    for (Index column = 0; column < columns && bias; ++column)
        sums[column] += std::abs(static_cast<double>((*bias)[column]));
    return std::ranges::max(sums) <= kLargestExact;
}

ValueId floatCopyOf(Graph& graph, ValueId value) {
    const std::string name = graph.values[value].name + ":float";
    if (const Constant* constant = graph.constant(value))
        return graph.addConstant(
            name, {DataType::Float32, constant->shape(), [whole = *constant]() -> Result<Tensor> {
                       return Tensor::convert(TRY(whole.read()), DataType::Float32);
                   }});
    TensorType type = graph.type(value);
    type.dtype = DataType::Float32;
    return graph.addValue(name, std::move(type));
}

void appendAsFloats(Graph& graph, Node node) {
    const ValueId data = node.input(0);
    const ValueId result = node.output();
    for (auto* operands : {&node.inputs, &node.outputs})
        for (ValueId& value : *operands)
            value = value == kAbsent ? kAbsent : floatCopyOf(graph, value);
    if (const auto* conv = node.op.as<ops::Conv>())
        node.op = ops::FusedConv{.conv = *conv, .isExact = true};
    else
        node.op = ops::FusedMatMul{};
    graph.record(node, Message("computed in float32, which holds all its sums exactly"));

    if (graph.constant(data) == nullptr)
        graph.nodes.push_back({node.name + ":to-float",
                               ops::Cast{DataType::Float32},
                               {data},
                               {node.input(0)},
                               node.sources});
    Node back{node.name + ":to-integer",
              ops::Cast{DataType::Int32},
              {node.output()},
              {result},
              node.sources};
    graph.nodes.push_back(std::move(node));
    graph.nodes.push_back(std::move(back));
}

} // namespace

void multiplyIntegersAsFloats(Graph& graph) {
    KnownRanges ranges(graph);
    for (Node& node : std::exchange(graph.nodes, {})) {
        if (node.output() != kAbsent && graph.type(node.output()).dtype == DataType::Int32) {
            ranges.follow(node);
            const bool isProduct = node.op.as<ops::Conv>() || node.op.as<ops::MatMul>();
            const auto data = isProduct ? ranges.of(node.input(0)) : std::nullopt;
            if (data && sumsStayExact(graph, node, *data)) {
                appendAsFloats(graph, std::move(node));
                continue;
            }
        }
        graph.nodes.push_back(std::move(node));
    }
}

} // namespace arenascope
