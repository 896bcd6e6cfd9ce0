#include "engine/edit/simplify/simplify_model.h"

#include "engine/core/stop_scope.h"
#include "engine/edit/simplify/composites.h"
#include "engine/edit/simplify/opset.h"
#include "engine/edit/simplify/rules.h"

namespace arenascope {
namespace {

/// A rule that meets the work of another waits for the next round, when that is in plain sight.
Result<Model> applyRules(Model model) {
    using namespace rules;
    constexpr int kMostRounds = 20;
    for (int round = 0, changes = 1; round < kMostRounds && changes > 0; ++round) {
        if (StopScope::stopRequested())
            return cancelled();
        GraphDraft draft = TRY(GraphDraft::of(model));
        for (const auto rule :
             {foldConstant, fixReshapeTarget, mergeReshapes, mergeTransposes, mergeSlices,
              foldPadding, foldIntoConvolution, makeGemm, dropIfNothingChanges})
            for (std::size_t place = 0, count = draft.nodes().size(); place < count; ++place)
                if (WrittenNode& node = draft.nodes()[place];
                    !node.outputs.empty() && draft.summaryOf(node.outputs.front()) != nullptr)
                    rule(draft, node);
        for (const auto rule : {foldPiecesOfWeights, shareDuplicates})
            if (draft.changes() == 0)
                rule(draft);
        changes = draft.changes();
        const std::size_t before = model.graph.nodes.size();
        model = std::move(draft).finish();
        changes += model.graph.nodes.size() != before ? 1 : 0;
    }
    return model;
}

Result<Model> recompose(Model model) {
    const std::vector<Composite> found = findComposites(TRY(GraphDraft::of(model)));
    if (found.empty())
        return model;
    const Index own = model.opsets[""];
    const Index needed = std::ranges::max(found, {}, &Composite::opset).opset;
    if (needed > own) {
        if (Result<Model> raised = withOpset(model, needed)) {
            model = std::move(*raised);
            model.notices.push_back(Message(
                "the opset rises from {} to {}, which has the operators that were written out", own,
                needed));
        } else {
            model.notices.push_back(Message("operators that need opset {} stay written out: {}",
                                            needed, raised.error()));
        }
    }
    GraphDraft draft = TRY(GraphDraft::of(model));
    for (const Composite& composite : findComposites(draft))
        if (composite.opset <= draft.opset())
            draft.rewrite(*draft.producer(composite.output, composite.lastOp), composite.op,
                          composite.inputs, composite.attributes);
    return std::move(draft).finish();
}

} // namespace

Result<Model> simplified(Model model) {
    // The engine takes leading axes with no name for one batch, which the file does not say.
    const std::vector<DeclaredTensor> inputs = model.graph.inputs;
    for (DeclaredTensor& input : model.graph.inputs)
        for (std::size_t axis = 0; input.shape && axis < input.shape->size(); ++axis)
            if (DeclaredDim& extent = (*input.shape)[axis];
                extent == DeclaredDim() || extent == DeclaredDim("?"))
                extent = input.name + " axis " + toText(axis);
    model = TRY(applyRules(TRY(recompose(TRY(applyRules(std::move(model)))))));
    model.graph.inputs = inputs;
    return model;
}

} // namespace arenascope
