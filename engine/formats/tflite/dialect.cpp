#include "engine/formats/tflite/dialect.h"

#include "engine/formats/tflite/rules/rules.h"

namespace arenascope::tflite {
namespace {

const Rules& allRules() {
    static const Rules rules = [] {
        Rules all;
        addControlFlowRules(all);
        addDetectionRules(all);
        addElementwiseRules(all);
        addIndexingRules(all);
        addLayerRules(all);
        addRecurrentRules(all);
        addShapeRules(all);
        addSlicingRules(all);
        return all;
    }();
    return rules;
}

/// An accelerator's compiler puts one custom operator in the place of all that it takes on.
std::optional<Message> acceleratorOf(std::string_view op) {
    if (op == "edgetpu-custom-op")
        return Message("an Edge TPU");
    if (op == "ethos-u")
        return Message("an Arm Ethos-U");
    if (op == "NeutronGraph")
        return Message("an NXP Neutron");
    if (op == "DISPATCH_OP")
        return Message("an NPU");
    return std::nullopt;
}

class TfliteDialect final : public Dialect {
public:
    explicit TfliteDialect(TensorTable tensors) : tensors_(std::move(tensors)) {}

    Status recognize(const WrittenNode& node) const override {
        if (allRules().contains(qualifiedName(node.domain, node.op)))
            return {};
        if (const std::optional<Message> accelerator = acceleratorOf(node.op))
            return unsupported(
                "this model is compiled for {}, and runs nowhere else; open the file "
                "that it was compiled from",
                *accelerator);
        if (node.op.starts_with("Flex"))
            return unsupported("the operator {} needs TensorFlow itself", node.op);
        return unsupported("the operator {} is not supported", qualifiedName(node.domain, node.op));
    }

    Result<std::vector<ValueId>> lower(const WrittenNode& node, std::vector<ValueId> inputs,
                                       Lowering& lowering) const override {
        TRY(recognize(node));
        Call call(node, std::move(inputs), lowering, tensors_);
        const Results results = allRules().at(qualifiedName(node.domain, node.op))(call);
        TRY(call.status());
        return idsOf(results);
    }

private:
    TensorTable tensors_;
};

} // namespace

std::shared_ptr<const Dialect> makeDialect(TensorTable tensors) {
    return std::make_shared<const TfliteDialect>(std::move(tensors));
}

} // namespace arenascope::tflite
