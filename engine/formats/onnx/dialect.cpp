#include "engine/formats/onnx/dialect.h"

#include "engine/formats/onnx/call.h"
#include "engine/formats/onnx/functions.h"
#include "engine/graph/registry.h"

namespace arenascope::onnx {
namespace {

const Rules& allRules() {
    static const Rules rules = [] {
        Rules all;
        addVersionRules(all);
        addCompositeRules(all);
        addAttentionRules(all);
        addBertRules(all);
        addFusionRules(all);
        addQuantizationRules(all);
        addLowBitRules(all);
        addControlFlowRules(all);
        addNormalizationRules(all);
        addTensorRules(all);
        addIndexRules(all);
        addEinsumRule(all);
        addLossRules(all);
        addRandomRules(all);
        addSamplingRules(all);
        addSignalRules(all);
        return all;
    }();
    return rules;
}

class OnnxDialect final : public Dialect {
public:
    OnnxDialect(Opsets opsets, WrittenFunctions functions)
        : opsets_(std::move(opsets)), functions_(std::move(functions)) {}

    Status recognize(const WrittenNode& node) const override {
        const std::string name = qualifiedName(node.domain, node.op);
        if (!functions_.contains(name) && !allRules().contains(name) &&
            OperatorRegistry::instance().find(name) == nullptr)
            return unsupported("the operator {} is not supported", name);
        return {};
    }

    Outputs lower(const WrittenNode& node, std::vector<ValueId> inputs,
                  Lowering& lowering) const override {
        Call call(node, opsetOf(node), inputs, lowering);
        const std::string name = qualifiedName(node.domain, node.op);
        if (const auto function = functions_.find(name); function != functions_.end())
            return inlineFunction(function->second, call);
        const auto rule = allRules().find(name);
        Outputs outputs = rule != allRules().end() ? rule->second(call) : call.emit();
        TRY(call.status()); // An error that the rule returns may only follow from this one.
        return outputs;
    }

private:
    Index opsetOf(const WrittenNode& node) const {
        const auto found = opsets_.find(node.domain);
        return node.opset.value_or(found == opsets_.end() ? 1 : found->second);
    }

    Opsets opsets_;
    WrittenFunctions functions_;
};

} // namespace

std::vector<std::string> rewrittenOperators() {
    std::vector<std::string> names;
    for (const auto& [name, rule] : allRules())
        names.push_back(name);
    return names;
}

std::shared_ptr<const Dialect> makeDialect(Opsets opsets, WrittenFunctions functions) {
    return std::make_shared<const OnnxDialect>(std::move(opsets), std::move(functions));
}

} // namespace arenascope::onnx
