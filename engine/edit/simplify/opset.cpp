#include "engine/edit/simplify/opset.h"

#include "engine/edit/graph_draft.h"
#include "engine/formats/onnx/dialect.h"

namespace arenascope {
namespace {

/// Before this, many more operators had other forms.
constexpr Index kOldestToRaise = 11;

/// The versions at which an operator changed its meaning or its operands.
const std::multimap<std::string_view, Index> kUnfollowed{
    {"Dropout", 12}, {"RoiAlign", 16}, {"GridSample", 20}, {"DFT", 20}, {"Hardmax", 13}};

class OpsetRaiser {
public:
    OpsetRaiser(GraphDraft& draft, Index to) : draft_(draft), to_(to) {}

    Status raise(WrittenNode& node) {
        const auto [first, last] = kUnfollowed.equal_range(node.op);
        const bool hasBody = std::ranges::any_of(node.attributes, [](const auto& attribute) {
            return std::holds_alternative<std::shared_ptr<const WrittenGraph>>(attribute.second);
        });
        while (node.op == "BatchNormalization" && node.outputs.size() > 1 &&
               node.outputs.back().empty())
            node.outputs.pop_back();
        if (hasBody || (passes(14) && node.op == "BatchNormalization" && node.outputs.size() > 1) ||
            std::any_of(first, last, [&](auto& change) { return passes(change.second); }) ||
            (passes(13) && isAnyOf(node, {"Softmax", "LogSoftmax"}) && !takesLastAxis(node)) ||
            (passes(13) && attributeOr(node, "coordinate_transformation_mode", std::string()) ==
                               "tf_half_pixel_for_nn"))
            return unsupported("{} means something else there", node.op);
        if (passes(13) && isAnyOf(node, {"Softmax", "LogSoftmax"}))
            node.attributes["axis"] = Index{-1};
        if (passes(13) && isAnyOf(node, {"Squeeze", "Unsqueeze", "ReduceSum", "Split"}))
            makeOperand(node, node.op == "Split" ? "split" : "axes");
        if (passes(18) && node.op.starts_with("Reduce"))
            makeOperand(node, "axes");
        if (passes(18) && isAnyOf(node, {"Split"}) &&
            (node.inputs.size() == 1 || node.inputs[1].empty()))
            node.attributes["num_outputs"] = std::ssize(node.outputs);
        return {};
    }

private:
    bool passes(Index version) const { return draft_.opset() < version && version <= to_; }

    bool takesLastAxis(const WrittenNode& node) const {
        const Index axis = attributeOr(node, "axis", Index{1});
        const auto shape = draft_.shapeOf(node.inputs.at(0));
        return axis == -1 || (shape && axis == std::ssize(*shape) - 1);
    }

    void makeOperand(WrittenNode& node, const std::string& attribute) {
        if (!node.attributes.contains(attribute))
            return;
        draft_.setInput(node, 1,
                        draft_.addIntegers(node.name + '_' + attribute,
                                           attributeOr(node, attribute, std::vector<Index>())));
        node.attributes.erase(attribute);
    }

    GraphDraft& draft_;
    Index to_;
};

} // namespace

Result<Model> withOpset(const Model& model, Index opset) {
    GraphDraft draft = TRY(GraphDraft::of(model));
    if (draft.opset() < kOldestToRaise || !model.functions.empty())
        return unsupported("only a file from opset {} on, with no functions, is converted",
                           kOldestToRaise);
    OpsetRaiser raiser(draft, opset);
    for (WrittenNode& node : draft.nodes())
        if (node.domain.empty())
            TRY(atNode(node.name, raiser.raise(node)));
    Model raised = std::move(draft).finish();
    raised.opsets[""] = opset;
    raised.dialect = onnx::makeDialect(raised.opsets);
    return raised;
}

} // namespace arenascope
