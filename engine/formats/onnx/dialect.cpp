#include "engine/formats/onnx/dialect.h"

#include "engine/formats/onnx/call.h"
#include "engine/graph/registry.h"

namespace arenascope::onnx {
namespace {

const Rules& allRules() {
    static const Rules rules = [] {
        Rules all;
        addVersionRules(all);
        addCompositeRules(all);
        return all;
    }();
    return rules;
}

std::string qualifiedName(const WrittenNode& node) {
    return node.domain.empty() ? node.op : node.domain + "." + node.op;
}

class OnnxDialect final : public Dialect {
public:
    explicit OnnxDialect(Opsets opsets) : opsets_(std::move(opsets)) {}

    Status recognize(const WrittenNode& node) const override {
        const std::string name = qualifiedName(node);
        if (!allRules().contains(name) && OperatorRegistry::instance().find(name) == nullptr)
            return unsupported("the operator {} is not supported", name);
        return {};
    }

    Outputs lower(const WrittenNode& node, std::vector<ValueId> inputs,
                  Lowering& lowering) const override {
        Call call{node.op,           opsetOf(node), node.attributes,
                  std::move(inputs), node.outputs,  lowering};
        const auto rule = allRules().find(qualifiedName(node));
        return rule != allRules().end() ? rule->second(call) : call.emit();
    }

private:
    Index opsetOf(const WrittenNode& node) const {
        const auto found = opsets_.find(node.domain);
        return found == opsets_.end() ? 1 : found->second;
    }

    Opsets opsets_;
};

} // namespace

std::shared_ptr<const Dialect> makeDialect(Opsets opsets) {
    return std::make_shared<const OnnxDialect>(std::move(opsets));
}

} // namespace arenascope::onnx
