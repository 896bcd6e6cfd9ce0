#include "engine/backends/sessions/hand_over.h"

#include "engine/backends/sessions/opaque_ports.h"
#include "engine/backends/sessions/probe.h"
#include "engine/formats/onnx/write_back.h"
#include "engine/graph/lowering.h"
#include "engine/graph/node_order.h"

#include <set>

namespace arenascope::sessions {
namespace {

using Values = Result<std::vector<ValueId>>;

/// In order, without empty names and repeats.
std::vector<std::string> distinctNames(std::vector<std::string> names) {
    std::set<std::string> seen{""};
    std::erase_if(names, [&](const std::string& name) { return !seen.insert(name).second; });
    return names;
}

/// Adds the node, and gives the value of each of `wanted`, with kAbsent for an empty name.
Values addForeign(GraphBuilder& builder, const Foreign& foreign, std::vector<ValueId> inputs,
                  const std::vector<std::string>& wanted) {
    const std::vector<std::string>& names = foreign.outputNames;
    const std::vector<ValueId> made = TRY(builder.add(foreign, std::move(inputs), names));
    std::vector<ValueId> values(wanted.size(), kAbsent);
    for (std::size_t i = 0; i < wanted.size(); ++i)
        if (const auto found = std::ranges::find(names, wanted[i]); found != names.end())
            values[i] = made[found - names.begin()];
    return values;
}

class FallbackDialect final : public Dialect {
public:
    FallbackDialect(std::shared_ptr<const Model> model, Runtime runtime)
        : model_(std::move(model)), runtime_(std::move(runtime)) {}

    Status recognize(const WrittenNode& node) const override {
        return depth_ == 0 ? Status() : model_->dialect->recognize(node);
    }

    Values lower(const WrittenNode& node, std::vector<ValueId> inputs,
                 Lowering& lowering) const override {
        ++depth_;
        Values lowered = lowerOurselves(node, std::move(inputs), lowering);
        --depth_;
        if (lowered || lowered.error().kind != ErrorKind::Unsupported || depth_ > 0)
            return lowered;

        GraphBuilder& builder = lowering.builder();
        Model alone{.format = "onnx",
                    .opsets = model_->opsets,
                    .graph = {.nodes = {node}},
                    .functions = model_->functions};
        std::vector<ValueId> operands;
        for (const std::string& name : distinctNames(tensorsRead(node))) {
            const ValueId value = lowering.find(name);
            if (value == kAbsent)
                return lowered;
            if (const Constant* constant = builder.graph().constant(value)) {
                alone.graph.weights.emplace(name, *constant);
            } else {
                alone.graph.inputs.push_back(onnx::declare(name, builder.type(value)));
                operands.push_back(value);
            }
        }
        Foreign foreign{.outputNames = distinctNames(node.outputs),
                        .reason = lowered.error().message};
        for (const std::string& name : foreign.outputNames)
            alone.graph.outputs.push_back({name});
        foreign.outputs =
            TRY(probeOutputs(alone, foreign.outputNames, builder, operands, runtime_));
        foreign.model = std::make_shared<const Model>(std::move(alone));
        return addForeign(builder, foreign, operands, node.outputs);
    }

private:
    Values lowerOurselves(const WrittenNode& node, std::vector<ValueId> inputs,
                          Lowering& lowering) const {
        TRY(model_->dialect->recognize(node));
        std::vector<ValueId> outputs =
            TRY(model_->dialect->lower(node, std::move(inputs), lowering));
        for (std::size_t i = 0; i < node.outputs.size(); ++i)
            if (!node.outputs[i].empty() && (i >= outputs.size() || outputs[i] == kAbsent))
                return unsupported("output {} of {} is not supported", i + 1, node.op);
        return outputs;
    }

    std::shared_ptr<const Model> model_;
    Runtime runtime_;
    /// Above 0 inside a body or a function, where a fault hands over the node around it.
    mutable int depth_ = 0;
};

class WholeModelDialect final : public Dialect {
public:
    WholeModelDialect(std::shared_ptr<const Model> model, Runtime runtime, Message reason)
        : model_(std::move(model)), runtime_(std::move(runtime)), reason_(std::move(reason)) {}

    Status recognize(const WrittenNode&) const override { return {}; }

    Values lower(const WrittenNode& node, std::vector<ValueId> inputs,
                 Lowering& lowering) const override {
        GraphBuilder& builder = lowering.builder();
        Foreign foreign{model_, distinctNames(node.outputs), {}, reason_};
        if (foreign.outputNames.empty())
            return std::vector<ValueId>();
        auto known = typesByOurRules(foreign.outputNames, builder, inputs);
        foreign.outputs =
            known ? std::move(*known)
                  : TRY(probeOutputs(*model_, foreign.outputNames, builder, inputs, runtime_));
        builder.beginSource(0, node.name);
        return addForeign(builder, foreign, inputs, node.outputs);
    }

private:
    /// The nodes that this adds go unused, but their requirements show which batches can work.
    std::optional<std::vector<ExpectedOutput>>
    typesByOurRules(std::span<const std::string> names, GraphBuilder& builder,
                    std::span<const ValueId> inputs) const {
        if (!OpaquePorts(model_->graph).empty())
            return std::nullopt;
        const std::size_t inputSymbols = builder.symbols().symbols().size();
        Lowering ours(*model_->dialect, builder);
        ours.run(model_->graph, inputs);
        if (!ours.problems().empty())
            return std::nullopt;

        const auto found = std::span(builder.symbols().symbols()).subspan(inputSymbols);
        std::vector<ExpectedOutput> outputs;
        for (const std::string& name : names) {
            ExpectedOutput& output =
                outputs.emplace_back(ExpectedOutput{builder.type(ours.find(name))});
            for (int axis = 0; axis < output.type.rank(); ++axis) {
                Dim& extent = output.type.shape[axis];
                if (std::ranges::any_of(found, [&](auto& s) { return extent.dependsOn(s.id); })) {
                    extent = extent.bounds().high;
                    output.openAxes.push_back(axis);
                }
            }
        }
        return outputs;
    }

    std::shared_ptr<const Model> model_;
    Runtime runtime_;
    Message reason_;
};

} // namespace

bool OnnxHandOver::reads(const Model& model) const {
    return model.format == "onnx" && runtime_.load();
}

Model OnnxHandOver::unsupportedNodesOf(const std::shared_ptr<const Model>& model) const {
    Model handed = *model;
    handed.dialect = std::make_shared<const FallbackDialect>(model, runtime_);
    return handed;
}

Model OnnxHandOver::wholeOf(const std::shared_ptr<const Model>& model,
                            const Message& reason) const {
    Model handed{.source = model->source, .format = model->format, .missing = model->missing};
    WrittenGraph& graph = handed.graph;
    graph.inputs = model->graph.inputs;
    graph.outputs = model->graph.outputs;
    graph.defaultDims = model->graph.defaultDims;
    const OpaquePorts opaque(graph);
    opaque.substituteIn(graph);
    handed.notices = opaque.notices();
    WrittenNode node{
        .name = "model", .inputs = namesOf(graph.inputs), .outputs = namesOf(graph.outputs)};
    std::erase_if(node.outputs,
                  [&](const auto& name) { return std::ranges::count(node.inputs, name); });
    graph.nodes = {node};
    handed.dialect = std::make_shared<const WholeModelDialect>(model, runtime_, reason);
    return handed;
}

const Message* OnnxHandOver::reasonFor(const Node& node) const {
    const auto* foreign = node.op.as<Foreign>();
    return foreign != nullptr ? &foreign->reason : nullptr;
}

} // namespace arenascope::sessions
