#include "engine/formats/mxnet/dialect.h"

#include "engine/formats/mxnet/rules/rules.h"

namespace arenascope::mxnet {
namespace {

class MxnetDialect final : public Dialect {
public:
    MxnetDialect() {
        addDetectionRules(rules_);
        addElementwiseRules(rules_);
        addIndexingRules(rules_);
        addLayerRules(rules_);
        addNormalizationRules(rules_);
        addPartitionRules(rules_);
        addPoolingRules(rules_);
        addRecurrentRules(rules_);
        addReductionRules(rules_);
        addReshapeRules(rules_);
        addResizingRules(rules_);
        addShapeRules(rules_);
    }

    Status recognize(const WrittenNode& node) const override {
        if (rules_.find(node.op) == nullptr)
            return unsupported("the operator {} is not supported", node.op);
        return {};
    }

    Result<std::vector<ValueId>> lower(const WrittenNode& node, std::vector<ValueId> inputs,
                                       Lowering& lowering) const override {
        TRY(recognize(node));
        Call call(node, std::move(inputs), lowering);
        const Outputs outputs = (*rules_.find(node.op))(call);
        std::vector<ValueId> ids;
        for (const Expression& output : outputs.values) {
            const bool needsAnAxis = output.isPresent() && output.rank() == 0 && !call.isNumpy();
            ids.push_back((needsAnAxis ? output.reshape({1}) : output).id());
        }
        TRY(call.finish());
        return ids;
    }

private:
    Rules rules_;
};

} // namespace

const std::shared_ptr<const Dialect>& dialect() {
    static const std::shared_ptr<const Dialect> instance = std::make_shared<const MxnetDialect>();
    return instance;
}

} // namespace arenascope::mxnet
