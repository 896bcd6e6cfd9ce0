#include "engine/formats/mxnet/dialect.h"
#include "engine/formats/mxnet/partition.h"
#include "engine/formats/mxnet/rules/rules.h"
#include "engine/formats/mxnet/symbol_file.h"

namespace arenascope::mxnet {
namespace {

/// A quantised tensor travels with its range. We keep it in float, so nothing reads that.
Outputs withRange(Call& call, const Expression& x) {
    const Expression low = call.scalar(call.number("min_calib_range", 0), DataType::Float32);
    return std::vector{x, low, low.constant(call.number("max_calib_range", 0))};
}

Result<std::vector<Expression>> inlineBody(Call& call, const WrittenGraph& body) {
    std::map<std::string, ValueId> inner;
    const auto find = [&](const std::string& name) {
        return inner.contains(name) ? inner[name] : call.lowering().find(name);
    };
    for (const WrittenNode& node : body.nodes) {
        std::vector<ValueId> inputs(node.inputs.size());
        std::ranges::transform(node.inputs, inputs.begin(), find);
        const std::vector<ValueId> outputs = TRY(dialect()->lower(node, inputs, call.lowering()));
        for (std::size_t i = 0; i < std::min(outputs.size(), node.outputs.size()); ++i)
            inner[node.outputs[i]] = outputs[i];
    }
    std::vector<Expression> outputs;
    outputs.reserve(body.outputs.size());
    for (const DeclaredTensor& output : body.outputs)
        outputs.emplace_back(call, find(output.name));
    return outputs;
}

Outputs lowerPartition(Call& call) {
    // What these say was fused is in the subgraph too.
    call.ignore({kSubgraph, "with_bn", "with_relu", "with_act", "with_sum", "with_postsum_relu",
                 "with_postsum_act", "with_eltwise", "enable_float_output", "channel_wise_quantize",
                 "static_alloc", "static_shape"});
    call.refuseFlag("dedup_sum");
    const std::optional<WrittenGraph> body = partitionBody(call.node());
    if (!body || body->outputs.empty()) {
        call.fail(invalid("{} has no subgraph that fits its inputs", call.node().op));
        return call.input();
    }
    const std::vector<Expression> outputs =
        call.valueOr(inlineBody(call, *body), {call.value(kAbsent)});
    return call.flag("quantized") ? withRange(call, outputs.front()) : outputs;
}

} // namespace

void addPartitionRules(Rules& rules) {
    for (const std::string_view op : kPartitionOperators)
        rules.add({op}, lowerPartition);
    rules.add({"_contrib_quantize_v2"}, [](Call& call) {
        call.ignore({"out_type"});
        return withRange(call, call.input().cast(DataType::Float32));
    });
    rules.add({"_contrib_dequantize"}, [](Call& call) {
        call.choice("out_type", {"float32"});
        if (!isFloat(call.input().dtype()))
            call.fail(unsupported("only what _contrib_quantize_v2 quantised can be dequantised"));
        return call.input();
    });
}

} // namespace arenascope::mxnet
